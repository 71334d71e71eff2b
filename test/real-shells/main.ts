import { Command, Option } from "commander";
import { positive } from "../support/options.js";
import { SHELLS } from "./shells.js";

const BATCH = 1000;
const COLUMNS = ["scripts", "opaque", "commands", "files", "faults"];

const options = new Command("npm run real-shells --")
  .description("Runs generated scripts in real shells, and compares what ran with what was read.")
  .option("--scripts <n>", "how many scripts each shell gets", positive, 10_000)
  .option("--seed <n>", "the same seed gives the same run", positive, 1)
  .addOption(new Option("--shell <names...>").choices(SHELLS.map(({ name }) => name)))
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

const printRow = (name, cells) =>
  console.log(
    name.padEnd(12) + cells.map((cell) => cell.toLocaleString("en").padStart(10)).join(""),
  );

printRow(`seed ${options.seed}`, COLUMNS);
for (const [index, shell] of SHELLS.entries()) {
  if (options.shell && !options.shell.includes(shell.name)) continue;
  if (!shell.isInstalled) {
    console.error(`${shell.name} is not installed.`);
    process.exitCode ||= 2;
    continue;
  }
  const scripts = shell.scripts(options.seed * SHELLS.length + index, options.scripts);
  let sums = COLUMNS.map(() => 0);
  for (let start = 0; start < scripts.length; start += BATCH) {
    const { totals, faults } = shell.compare(scripts.slice(start, start + BATCH));
    for (const fault of faults) console.error(shell.name, JSON.stringify(fault));
    if (faults.length > 0) process.exitCode = 1;
    sums = COLUMNS.map((column, at) => sums[at] + (totals[column] ?? faults.length));
  }
  printRow(shell.name, sums);
}
