import { Option, type Command } from "commander";
import { jsonText } from "../diagnostics/wording.js";
import { summaryAsMarkdown, summaryAsText } from "../review/diff/formats.js";
import { impactOf, type Impact } from "../review/diff/impact.js";
import type { Summary } from "../review/diff/summary.js";
import type { DiffResult } from "../review/diff/types.js";
import { loadPolicy, type Loaded } from "../load/load.js";
import { optionsForVersions } from "../load/own-files.js";
import type { FileOptions } from "../policy/source.js";
import { EXIT, Failure } from "./failure.js";
import { CONFIG_HELP } from "./jobs.js";
import { examples, policyCommand, policyOptions } from "./options.js";
import { readSide } from "./revisions.js";
import { print } from "./streams.js";

interface Flags extends FileOptions {
  format: "text" | "json" | "markdown";
  toHardened?: boolean;
  replay?: string;
  base?: string;
  config?: string;
  failOn: keyof typeof FAILING;
}

interface Review {
  json: object;
  summary: Summary;
  impacts: Impact[];
}

/** An invalid policy fails in any case. What is unknown may be a loosening. */
const FAILING = {
  change: ["different", "unknown", "loosens"],
  loosening: ["unknown", "loosens"],
  error: [],
} satisfies Record<string, Impact[]>;

export function addDiff(program: Command): void {
  policyCommand(program, "diff")
    .description("show what a policy change decides differently, with an example of each change")
    .argument(
      "[before]",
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
    .option(
      "--replay <file>",
      "also count the inputs of a JSON Lines or CSV file that would change",
    )
    .addOption(
      new Option(
        "--base <revision>",
        "compare every policy of the config with this git revision",
      ).conflicts("toHardened"),
    )
    .option("--config <file>", `for --base; ${CONFIG_HELP}`)
    .addOption(
      new Option("--fail-on <what>", "the mildest finding that exits 1")
        .choices(Object.keys(FAILING))
        .default("change"),
    )
    .addHelpText(
      "after",
      "\nBy default it exits 0 only if the two are proved equivalent.\n" +
        examples(
          "diff main:agent.rules.yaml agent.rules.yaml",
          "diff --base origin/main --fail-on loosening --format markdown",
          "diff agent.rules.yaml --to-hardened --replay calls.jsonl",
        ),
    )
    .action(runDiff);
}

async function runDiff(
  old: string | undefined,
  current: string | undefined,
  flags: Flags,
): Promise<void> {
  const { json, summary, impacts } = await (flags.base === undefined
    ? reviewSides(old, current, flags)
    : reviewProject(flags.base, old, flags));
  const failing: Impact[] = FAILING[flags.failOn];
  if (impacts.some((impact) => failing.includes(impact))) process.exitCode ||= EXIT.finding;
  const layOut = flags.format === "markdown" ? summaryAsMarkdown : summaryAsText;
  await print(`${flags.format === "json" ? jsonText(json, 2) : layOut(summary)}\n`);
}

async function reviewProject(
  base: string,
  file: string | undefined,
  flags: Flags,
): Promise<Review> {
  if (file !== undefined) throw new Failure("give BEFORE and AFTER, or --base, not both");
  const { diffProject } = await import("./diff-project.js");
  const { summariseProject } = await import("../review/diff/project.js");
  const policies = await diffProject(base, flags);
  return {
    json: { base, policies: policies.map(({ report }) => report) },
    summary: summariseProject(policies),
    impacts: policies.map(({ report }) => report.impact),
  };
}

async function reviewSides(
  old: string | undefined,
  current: string | undefined,
  flags: Flags,
): Promise<Review> {
  if (old === undefined) throw new Failure("give BEFORE and AFTER, or --base");
  if (flags.config !== undefined) throw new Failure("--config needs --base");
  if (current === undefined && !flags.toHardened) throw new Failure("give AFTER, or --to-hardened");
  const [oldSources, sources] = [await readSide(old), await readSide(current ?? old)];
  const options = optionsForVersions([oldSources, sources], await policyOptions(flags));
  const before = loadPolicy(oldSources, options);
  const after = loadPolicy(sources, {
    ...options,
    hardened: flags.toHardened ?? options.hardened,
  });
  const result = await diffLoaded(before, after);
  const { replayLog } = await import("./replay.js");
  const { summarise } = await import("../review/diff/summary.js");
  const [replay] = await replayLog([{ before, after }], flags);
  const json = { ...result, ...(replay && { replay }) };
  return { json, summary: summarise(json, { before, after }), impacts: [impactOf(json)] };
}

export async function diffLoaded(
  { policy: before }: Loaded,
  { policy: after }: Loaded,
): Promise<DiffResult> {
  if (before.kind !== after.kind)
    throw new Failure("a rulebook cannot be compared with rule files");
  return (await import("../review/diff/diff.js")).diffPolicies(before, after);
}
