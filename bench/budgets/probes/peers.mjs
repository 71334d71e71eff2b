// One of the comparison's extended tasks: our cost against each peer's.
import { prepare } from "../../compare/measure.mjs";
import { createTask } from "../../compare/tasks.mjs";
import { costRatio } from "../../lib/timing.mjs";

const { name, seed, quick } = JSON.parse(process.argv[2]);
const task = createTask(name, seed, quick);
const [ours, handWritten, zen] = await prepare(task, task.peers);

console.log(
  JSON.stringify({
    handWritten: await costRatio(ours, handWritten, quick),
    zen: await costRatio(ours, zen, quick),
  }),
);
