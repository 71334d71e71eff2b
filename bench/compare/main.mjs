// npm run compare -- [TASK…] [--seed N] [--quick] [--chart FILE] [--commands FILE]
import { writeFileSync } from "node:fs";
import { readArguments, typedPath, usageError } from "../lib/arguments.mjs";
import { machine } from "../lib/format.mjs";
import { chart } from "./chart.mjs";
import { compareGuards } from "./guards.mjs";
import { measure, prepare } from "./measure.mjs";
import { NOTES, section } from "./report.mjs";
import { createTask, TASK_NAMES } from "./tasks.mjs";

const {
  seed,
  quick,
  chart: chartPath,
  commands,
  positionals,
} = readArguments({ chart: { type: "string" }, commands: { type: "string" } }, true);

const all = [...TASK_NAMES, "guards"];
const unknown = positionals.find((name) => !all.includes(name));
if (unknown) usageError(`No task is named ${unknown}. The tasks are ${all.join(", ")}.`);
const isChosen = (name) => positionals.length === 0 || positionals.includes(name);

function isAvailable(peer) {
  const reason = peer.unavailable?.();
  if (reason) console.log(`Skipped ${peer.name}: ${reason}.\n`);
  return !reason;
}

const tasks = TASK_NAMES.filter(isChosen).map((name) => createTask(name, seed, quick));
const available = [...new Set(tasks.flatMap(({ peers }) => peers))].filter(isAvailable);

const prepared = [];
for (const task of tasks) {
  console.error(`Checking answers: ${task.title}…`);
  const peers = task.peers.filter((peer) => available.includes(peer));
  prepared.push({ task, engines: await prepare(task, peers) });
}

const sections = [];
for (const { task, engines } of prepared) {
  console.error(`Timing: ${task.title}…`);
  sections.push({ title: task.title, results: await measure(task, engines, quick) });
}

const reports = sections.map(section);
if (isChosen("guards")) {
  console.error("Timing: shell commands…");
  reports.push(await compareGuards(commands && typedPath(commands), seed, quick));
}

const caption = `Seed ${seed}${quick ? ", quick run" : ""}; ${machine()}.`;
console.log([...reports, NOTES, caption].join("\n"));

// A quick run, or one of only some tasks, does not replace the published chart unasked.
if (sections.length > 0 && (chartPath || (!quick && positionals.length === 0))) {
  const file = chartPath
    ? typedPath(chartPath)
    : new URL("../../docs/performance.svg", import.meta.url);
  writeFileSync(file, chart(sections, caption));
}
