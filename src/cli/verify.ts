import { randomInt } from "node:crypto";
import { InvalidArgumentError, Option, type Command } from "commander";
import { counted, jsonText, printable } from "../diagnostics/wording.js";
import type { FileOptions } from "../policy/source.js";
import { EXIT, Failure } from "./failure.js";
import { compiledModule, savedModule } from "./modules.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { print } from "./streams.js";

interface Flags extends FileOptions {
  module?: string;
  runs: number;
  seed?: number;
  record?: string;
  input?: string;
}

export function addVerify(program: Command): void {
  policyCommand(program, "verify")
    .description(
      "compare a generated module with the interpreter, or audit records with their rulebook",
    )
    .argument("<files...>", FILES_HELP)
    .option("--module <file>", "the module to load and run; default: one compiled now")
    .option("--runs <count>", "how many random inputs to try", wholeNumber, 2000)
    .option("--seed <number>", "repeats an earlier run; default: a new one", wholeNumber)
    .addOption(
      new Option("--record <file>", "check these audit records, in JSON or JSON Lines").conflicts([
        "module",
        "runs",
        "seed",
      ]),
    )
    .option("--input <file>", "for --record: the inputs of each record, in the same order")
    .addHelpText(
      "after",
      examples(
        "verify agent.rules.yaml --hardened --module src/policy.ts",
        "verify refunds.rulebook.yaml --record record.json --input order.json",
      ),
    )
    .action(verifyFiles);
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

async function verifyFiles(files: string[], flags: Flags): Promise<void> {
  const loaded = await loadFiles(files, flags);
  if (flags.record !== undefined) {
    const { verifyRecords } = await import("./verify-records.js");
    return verifyRecords(loaded.policy, flags.record, flags.input);
  }
  if (flags.input !== undefined) throw new Failure("--input needs --record");
  const module = await (flags.module === undefined
    ? compiledModule(loaded.policy)
    : savedModule(flags.module));
  const { verify } = await import("../review/verify/verify.js");
  const { enabledRules } = await import("../review/cases/coverage.js");
  const { seed = randomInt(2 ** 31) } = flags;
  const { runs, reached, counterexample } = verify(
    loaded,
    { ...module },
    { runs: flags.runs, seed },
  );
  if (!counterexample) {
    const rules = `${reached.size} of ${counted(enabledRules(loaded).length, "rule")}`;
    return print(
      `The module agrees with the interpreter on ${counted(runs, "input")}, which reach ${rules} (seed ${seed}).\n`,
    );
  }
  process.exitCode = EXIT.finding;
  const lines = [
    `The module disagrees with the interpreter (seed ${seed}).`,
    `  input:       ${counterexample.fn}(${jsonText(counterexample.input)})`,
    `  module:      ${jsonText(counterexample.module ?? null)}`,
    `  interpreter: ${jsonText(counterexample.interpreter)}`,
    "Check that it was compiled from these files, with these options.",
  ];
  await print(`${lines.map(printable).join("\n")}\n`);
}
