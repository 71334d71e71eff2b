// npm run budgets -- [GROUP…] [--workloads FILE] [--seed N] [--quick]
import { pathToFileURL } from "node:url";
import { readArguments, typedPath, usageError } from "../lib/arguments.mjs";
import { machine, table } from "../lib/format.mjs";
import { createContext } from "./context.mjs";
import { compileCost } from "./groups/compile.mjs";
import { diff } from "./groups/diff.mjs";
import { extended, tables } from "./groups/extended.mjs";
import { hardened } from "./groups/hardened.mjs";
import { hook } from "./groups/hook.mjs";
import { importCost } from "./groups/import.mjs";
import { limits } from "./groups/limits.mjs";
import { review } from "./groups/review.mjs";
import { scaling } from "./groups/scaling.mjs";
import { searches } from "./groups/searches.mjs";
import { size } from "./groups/size.mjs";
import { speed } from "./groups/speed.mjs";
import { work } from "./groups/work.mjs";
import { cells, HEADER, isMet } from "./row.mjs";

const GROUPS = {
  speed,
  size,
  import: importCost,
  compile: compileCost,
  diff,
  scaling,
  extended,
  tables,
  hardened,
  review,
  hook,
  searches,
  work,
  limits,
};

const { positionals, workloads, seed, quick } = readArguments(
  { workloads: { type: "string" } },
  true,
);
const names = Object.keys(GROUPS);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) usageError(`No group is named ${unknown}. The groups are ${names.join(", ")}.`);

const url = workloads ? pathToFileURL(typedPath(workloads)) : "../workloads/index.mjs";
const { workload } = await import(url).catch((error) => usageError(error.message));
if (typeof workload !== "function") usageError(`${workloads} does not export workload(name, seed)`);

const context = createContext({ workload, seed, quick });
const results = (positionals.length > 0 ? positionals : names).flatMap((group) => {
  console.error(`Measuring ${group}…`);
  return [...GROUPS[group](context)].map((row) => ({ group, row }));
});

const met = results.filter(({ row }) => isMet(row)).length;
console.log(
  table(
    HEADER,
    results.map(({ group, row }) => cells(group, row)),
  ),
);
console.log(
  `\n${met} of ${results.length} met. Seed ${seed}${quick ? ", quick run" : ""}; ${machine()}.`,
);
process.exitCode = met === results.length ? 0 : 1;
