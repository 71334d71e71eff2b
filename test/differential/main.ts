import { Command, Option } from "commander";
import { createRandom } from "../../bench/workloads/random.mjs";
import { positive } from "../support/options.js";
import { KINDS } from "./kinds.js";
import { describe, writeReproducer } from "./reproducer.js";
import { runKind } from "./run.js";

const MOST_SHOWN_OF_A_KIND = 5;

const {
  decisions,
  seed,
  kind: only,
} = new Command("npm run differential --")
  .description("Compares generated modules with the interpreter, on generated policies and inputs.")
  .option("--decisions <n>", "how many decisions to compare", positive, 10_000_000)
  .option("--seed <n>", "the same seed gives the same run", positive, 1)
  .addOption(
    new Option("--kind <name>", "give every decision to one kind").choices(
      KINDS.map(({ name }) => name),
    ),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

const printRow = (name, ...cells) =>
  console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(15)).join(""));

function printTally(name, { policies, decisions, matched, disagreements, seconds }) {
  const text = (number) => Math.round(number).toLocaleString("en");
  const share = `${text((100 * matched) / (decisions || 1))}%`;
  printRow(name, text(policies), text(decisions), share, text(disagreements), text(seconds));
}

function reporterFor(kind) {
  let count = 0;
  return (disagreement) => {
    if (++count > MOST_SHOWN_OF_A_KIND) return;
    const path = `generated/disagreements/${kind.name}-${seed}-${count}.mjs`;
    writeReproducer(path, disagreement);
    console.error(`Disagreement, to repeat with: node ${path}\n${describe(disagreement)}`);
  };
}

// Both engines throw and catch for every malformed URL, and nothing reads those stacks.
Error.stackTraceLimit = 0;

printRow(`seed ${seed}`, "policies", "decisions", "by a rule", "disagreements", "CPU seconds");
const total = { policies: 0, decisions: 0, matched: 0, disagreements: 0, seconds: 0 };
let shareSoFar = 0;
for (const [at, kind] of KINDS.entries()) {
  if (only && only !== kind.name) continue;
  shareSoFar += only ? 1 : kind.share;
  const count = Math.round(decisions * shareSoFar) - total.decisions;
  const random = createRandom(seed * KINDS.length + at);
  const start = process.cpuUsage();
  const tally = await runKind(kind, count, random, reporterFor(kind));
  const { user, system } = process.cpuUsage(start);
  const row = { ...tally, seconds: (user + system) / 1e6 };
  printTally(kind.name, row);
  for (const key of Object.keys(total)) total[key] += row[key];
}
printTally("total", total);
process.exitCode = total.disagreements > 0 ? 1 : 0;
