import { Option, type Command } from "commander";
import { jsonText } from "../diagnostics/wording.js";
import { summaryAsMarkdown, summaryAsText } from "../diff/formats.js";
import { summarise } from "../diff/summary.js";
import type { DiffResult } from "../diff/types.js";
import { loadPolicy, type Loaded } from "../load/load.js";
import type { FileOptions } from "../policy/source.js";
import { EXIT, Failure } from "./failure.js";
import { readChecked } from "./log.js";
import { examples, policyCommand, policyOptions } from "./options.js";
import { readSide } from "./revisions.js";
import { print } from "./streams.js";

interface Flags extends FileOptions {
  format: "text" | "json" | "markdown";
  toHardened?: boolean;
  replay?: string;
}

export function addDiff(program: Command): void {
  policyCommand(program, "diff")
    .description("show what a policy change decides differently, with an example of each change")
    .argument(
      "<before>",
      "a file, a git revision:path, or :path in the index; for a chain, several with commas between",
    )
    .argument("[after]", "the same; with --to-hardened it can be left out")
    .addOption(
      new Option("--format <format>", "how to print the changes")
        .choices(["text", "json", "markdown"])
        .default("text"),
    )
    .addOption(
      new Option(
        "--to-hardened",
        "read BEFORE in exact mode, and AFTER in hardened mode",
      ).conflicts("hardened"),
    )
    .option("--replay <file>", "also count the inputs of a JSON Lines log that would change")
    .addHelpText(
      "after",
      "\nExits 0 only if the two are proved equivalent.\n" +
        examples(
          "diff main:agent.rules.yaml agent.rules.yaml --format markdown",
          "diff agent.rules.yaml --to-hardened --replay calls.jsonl",
        ),
    )
    .action(diffSides);
}

async function diffSides(old: string, current: string | undefined, flags: Flags): Promise<void> {
  if (current === undefined && !flags.toHardened) throw new Failure("give AFTER, or --to-hardened");
  const options = await policyOptions(flags);
  const before = loadPolicy(await readSide(old), options);
  const after = loadPolicy(await readSide(current ?? old), {
    ...options,
    hardened: flags.toHardened ?? options.hardened,
  });
  const result = await diffLoaded(before, after);
  const { replay } = await import("../diff/replay.js");
  const replayed =
    flags.replay === undefined
      ? undefined
      : await replay(before.policy, after.policy, checkedInputs(flags.replay, before));
  const whole = { ...result, ...(replayed && { replay: replayed }) };

  const isSame = [result, result.connections ?? result].every(
    ({ verdict }) => verdict === "equivalent",
  );
  if (!isSame || replayed?.changed) process.exitCode = EXIT.finding;
  const layOut = flags.format === "markdown" ? summaryAsMarkdown : summaryAsText;
  await print(
    `${flags.format === "json" ? jsonText(whole, 2) : layOut(summarise(whole, { before, after }))}\n`,
  );
}

export async function diffLoaded(
  { policy: before }: Loaded,
  { policy: after }: Loaded,
): Promise<DiffResult> {
  if (before.kind !== after.kind)
    throw new Failure("a rulebook cannot be compared with rule files");
  return (await import("../diff/diff.js")).diffPolicies(before, after);
}

async function* checkedInputs(path: string, { policy }: Loaded): AsyncGenerator<object> {
  for await (const input of readChecked(path, policy.kind === "rules" ? "call" : "facts")) {
    yield input.value as object;
  }
}
