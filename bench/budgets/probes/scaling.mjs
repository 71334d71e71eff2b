import { pathToFileURL } from "node:url";
import { costRatio } from "../../lib/timing.mjs";
import { NEAR_MISSES } from "../near-misses.mjs";

const { moduleFile, shape, sizes, quick } = JSON.parse(process.argv[2]);
const { decide } = await import(pathToFileURL(moduleFile));

const [short, long] = sizes.map((size) => {
  // Through JSON, so that strings and objects are laid out as a host would get them.
  const call = JSON.parse(JSON.stringify(NEAR_MISSES[shape](size)));
  // A match would end the search early, and hide its cost.
  if (decide(call).action !== "passthrough") throw new Error(`The ${shape} is not a miss`);
  return { run: decide, inputs: [call] };
});

console.log(JSON.stringify(await costRatio(long, short, quick)));
