import { InvalidArgumentError, type Command } from "commander";
import { coverageOf } from "../review/cases/coverage.js";
import type { Invariant } from "../review/cases/invariants.js";
import { loadSuite } from "../review/cases/load.js";
import { checkExamples } from "../review/cases/program-examples.js";
import { runCases, type Result } from "../review/cases/run.js";
import { updatedCases } from "../review/cases/update.js";
import { placeText } from "../diagnostics/format.js";
import { counted, jsonText, printable, quoted, onOneLine } from "../diagnostics/wording.js";
import { ruleLabel } from "../review/explain/rule-labels.js";
import { decidingRules } from "../review/explain/steps.js";
import type { Loaded } from "../load/load.js";
import type { Policy } from "../policy/policy.js";
import type { Source } from "../policy/source.js";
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
  minCoverage?: number;
}

export function addTest(program: Command): void {
  policyCommand(program, "test")
    .description(
      "run cases against the compiled module, prove invariants, and check program files' examples",
    )
    .argument("[files...]", `${FILES_HELP}; default: every policy of the config`)
    .option("--config <file>", CONFIG_HELP)
    .option(
      "--cases <file>",
      "inputs with expected decisions: YAML, which may have invariants, JSON Lines or CSV",
    )
    .option("--update", "rewrite the expectations to what the policy decides now")
    .option("--coverage", "list the rules that no case reaches, and propose a case for each")
    .option(
      "--min-coverage <percent>",
      "fail if passing cases reach fewer of the rules",
      percentage,
    )
    .addHelpText(
      "after",
      examples(
        "test agent.rules.yaml --hardened --cases agent.cases.yaml --coverage",
        "test fees.rulebook.yaml --cases orders.csv --update",
      ),
    )
    .action(testFiles);
}

function percentage(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}

async function testFiles(files: string[], flags: Flags): Promise<void> {
  const { jobs } = await projectOf(files, flags);
  const other = files.length > 0 ? "name no files, to use the config" : "`cases` in the config";
  const noCases = new Failure(`give --cases, the file of cases to run, or ${other}`);
  const hasCases = jobs.some(({ cases }) => cases !== undefined);
  if (!hasCases && (flags.update || flags.coverage || flags.minCoverage !== undefined))
    throw noCases;
  let exampleCount = 0;
  const tested = jobs.filter(({ cases, programs }) => cases !== undefined || programs?.length);
  await forEach(tested, async ({ cases, ...job }) => {
    const loaded = await loadFiles(job.files, job);
    exampleCount += await testExamples(loaded.programFiles, loaded.policy);
    const files = loaded.sources.map(({ path }) => path);
    if (cases !== undefined) await testCases(loaded, files, { ...flags, cases });
  });
  if (!hasCases && exampleCount === 0 && !process.exitCode) throw noCases;
}

/** Gives the number of examples. */
async function testExamples(programFiles: Source[], policy: Policy): Promise<number> {
  if (policy.kind === "rulebook") return 0;
  let count = 0;
  for (const source of programFiles) {
    const results = checkExamples(source, policy.programs);
    if (results.length === 0) continue;
    count += results.length;
    const failed = results.filter(({ passed }) => !passed);
    if (failed.length > 0) process.exitCode = EXIT.finding;
    const lines = failed.flatMap(({ place, command, expected, actual }) => [
      `FAIL ${placeText(place)} ${onOneLine(command)}`,
      `  expected: ${jsonText(expected)}`,
      `  got:      ${jsonText(actual)}`,
    ]);
    lines.push(`${source.path}: ${results.length - failed.length} passed, ${failed.length} failed`);
    await print(`${lines.map(printable).join("\n")}\n`);
  }
  return count;
}

async function testCases(
  loaded: Loaded,
  files: string[],
  flags: Flags & { cases: string },
): Promise<void> {
  if (flags.update && flags.cases === "-")
    throw new Failure("--update needs a file, not standard input");
  const source = await readSource(flags.cases);
  const { cases, invariants, minCoverage } = loadSuite(source, loaded.policy);
  const results = runCases(cases, await compiledModule(loaded.policy));
  const failed = results.filter(({ passed }) => !passed);

  if (failed.length > 0 && !flags.update) process.exitCode = EXIT.finding;
  if (failed.length > 0 && flags.update)
    await writeOutputs(
      [{ path: flags.cases, text: updatedCases(source, results, loaded.policy), isData: true }],
      files,
    );
  const lines = failed.flatMap((result) =>
    failureLines(result, loaded, flags.update ? "UPDATED" : "FAIL"),
  );
  lines.push(
    `${source.path}: ${results.length - failed.length} passed, ${failed.length} ${flags.update ? "updated" : "failed"}`,
  );
  await print(`${lines.map(printable).join("\n")}\n`);
  if (invariants.length > 0) await testInvariants(invariants, loaded, source.path);
  const current = flags.update ? results.map((result) => ({ ...result, passed: true })) : results;
  await testCoverage(current, loaded, flags.minCoverage ?? minCoverage, flags.coverage ?? false);
}

async function testInvariants(
  invariants: Invariant[],
  loaded: Loaded,
  path: string,
): Promise<void> {
  const { prove, proofLines } = await import("../review/cases/prove.js");
  const failures = invariants
    .map((invariant) => proofLines(invariant, prove(invariant, loaded.policy), loaded))
    .filter(({ length }) => length > 0);
  if (failures.length > 0) process.exitCode = EXIT.finding;
  const count = `${invariants.length - failures.length} of ${counted(invariants.length, "invariant")}`;
  await print(`${[...failures.flat(), `${path}: ${count} proved`].map(printable).join("\n")}\n`);
}

async function testCoverage(
  results: Result[],
  loaded: Loaded,
  least: number | undefined,
  isAsked: boolean,
): Promise<void> {
  if (least === undefined && !isAsked) return;
  const coverage = coverageOf(loaded, results);
  const [total, reached] = [coverage.hits.size, coverage.hits.size - coverage.missed.length];
  const isShort = 100 * reached < (least ?? 0) * total;
  if (isShort) process.exitCode = EXIT.finding;
  const count = `Cases reach ${reached} of ${counted(total, "rule")}`;
  await print(isShort ? `FAIL ${count}, which is under ${least}%.\n` : `${count}.\n`);
  if (!isShort && !isAsked) return;
  const { proposalsText } = await import("../review/cases/proposals.js");
  await print(proposalsText(coverage, loaded));
}

function failureLines(result: Result, loaded: Loaded, label: string): string[] {
  const { name, place, expect, actual } = result;
  const [named = null, ...others] = decidingRules(loaded, result);
  return [
    `${label} ${placeText(place)} ${onOneLine(name)}`,
    `  expected: ${Object.keys(expect).length > 0 ? jsonText(expect) : "nothing yet; --update fills it in"}`,
    `  got:      ${jsonText(actual)}`,
    `  from:     ${ruleLabel(loaded, named)}`,
    ...others.map((index) => `  and:      ${ruleLabel(loaded, index)}`),
    ...(loaded.policy.kind === "rules" ? misspelledAction(expect["action"]) : []),
  ];
}

function misspelledAction(action: unknown): string[] {
  const actions = ["allow", "deny", "ask", "passthrough"];
  if (typeof action !== "string" || actions.includes(action)) return [];
  return [`  note:     ${quoted(action)} is not one of ${actions.join(", ")}`];
}
