import type { Command } from "commander";
import { coverageOf } from "../cases/coverage.js";
import { loadCases } from "../cases/load.js";
import { runCases, type Result } from "../cases/run.js";
import { updatedCases } from "../cases/update.js";
import { placeText } from "../diagnostics/format.js";
import { counted, jsonText, printable, quoted } from "../diagnostics/wording.js";
import { ruleIndexOf, ruleLabel } from "../explain/rule-labels.js";
import type { Loaded } from "../load/load.js";
import { EXIT, Failure } from "./failure.js";
import { CONFIG_HELP, projectOf, type JobFlags } from "./jobs.js";
import { compiledModule } from "./modules.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { forEach } from "./outcome.js";
import { readSource } from "./read.js";
import { print } from "./streams.js";
import { writeOutputs } from "./write.js";

interface Flags extends JobFlags {
  update?: boolean;
  coverage?: boolean;
}

export function addTest(program: Command): void {
  policyCommand(program, "test")
    .description("run named inputs against the compiled module, and compare the decisions")
    .argument("[files...]", `${FILES_HELP}; default: every policy of the config`)
    .option("--config <file>", CONFIG_HELP)
    .option("--cases <file>", "a YAML file of inputs and expected decisions")
    .option("--update", "rewrite the expectations to what the policy decides now")
    .option("--coverage", "list the rules that no case reaches, and propose a case for each")
    .addHelpText(
      "after",
      examples("test agent.rules.yaml --hardened --cases agent.cases.yaml --coverage"),
    )
    .action(testFiles);
}

async function testFiles(files: string[], flags: Flags): Promise<void> {
  const { jobs } = await projectOf(files, flags);
  const tested = jobs.flatMap(({ cases, ...job }) =>
    cases === undefined ? [] : { ...flags, ...job, cases },
  );
  if (tested.length === 0) {
    const other = files.length > 0 ? "name no files, to use the config" : "`cases` in the config";
    throw new Failure(`give --cases, the file of cases to run, or ${other}`);
  }
  await forEach(tested, (job) => testPolicy(job.files, job));
}

async function testPolicy(files: string[], flags: Flags & { cases: string }): Promise<void> {
  if (flags.update && flags.cases === "-")
    throw new Failure("--update needs a file, not standard input");
  const loaded = await loadFiles(files, flags);
  const source = await readSource(flags.cases);
  const cases = loadCases(source, loaded.policy.kind);
  const results = runCases(cases, await compiledModule(loaded.policy));
  const failed = results.filter(({ passed }) => !passed);

  if (failed.length > 0 && !flags.update) process.exitCode = EXIT.finding;
  if (failed.length > 0 && flags.update)
    await writeOutputs(
      [{ path: flags.cases, text: updatedCases(source, results), isData: true }],
      files,
    );
  const lines = failed.flatMap((result) =>
    failureLines(result, loaded, flags.update ? "UPDATED" : "FAIL"),
  );
  lines.push(
    `${source.path}: ${results.length - failed.length} passed, ${failed.length} ${flags.update ? "updated" : "failed"}`,
  );
  await print(`${lines.map(printable).join("\n")}\n`);
  if (!flags.coverage) return;
  const { proposalsText } = await import("../cases/proposals.js");
  const coverage = coverageOf(loaded, results);
  const { hits, missed } = coverage;
  await print(`Cases reach ${hits.size - missed.length} of ${counted(hits.size, "rule")}.\n`);
  await print(proposalsText(coverage, loaded));
}

function failureLines(
  { name, place, expect, actual, decision }: Result,
  loaded: Loaded,
  label: string,
): string[] {
  return [
    `${label} ${placeText(place)} ${name}`,
    `  expected: ${Object.keys(expect).length > 0 ? jsonText(expect) : "nothing yet; --update fills it in"}`,
    `  got:      ${jsonText(actual)}`,
    `  from:     ${ruleLabel(loaded, ruleIndexOf(loaded, decision))}`,
    ...(loaded.policy.kind === "rules" ? misspelledAction(expect["action"]) : []),
  ];
}

function misspelledAction(action: unknown): string[] {
  const actions = ["allow", "deny", "ask", "passthrough"];
  if (typeof action !== "string" || actions.includes(action)) return [];
  return [`  note:     ${quoted(action)} is not one of ${actions.join(", ")}`];
}
