import type { Command } from "commander";
import { loadSuite } from "../review/cases/load.js";
import { runCases } from "../review/cases/run.js";
import { compilePolicy } from "../compile.js";
import { summarise } from "../review/diff/summary.js";
import { loadPolicy } from "../load/load.js";
import { optionsForVersions } from "../load/own-files.js";
import { tablesOf } from "../policy/extended.js";
import type { FileOptions } from "../policy/source.js";
import { diffLoaded } from "./diff.js";
import { importCode } from "./modules.js";
import { examples, FILES_HELP, loadFiles, policyCommand, policyOptions } from "./options.js";
import { readSource } from "./read.js";
import { readSide } from "./revisions.js";
import { checkGeneratedName, writeOutputs } from "./write.js";

interface Flags extends FileOptions {
  output: string;
  cases?: string;
  before?: string;
}

export function addReport(program: Command): void {
  policyCommand(program, "report")
    .description("write one HTML page with the rules, the findings, and a box to try inputs in")
    .argument("<files...>", FILES_HELP)
    .requiredOption("-o, --output <file>", "the page to write")
    .option("--cases <file>", "also show which cases and invariants fail, and the rules' coverage")
    .option("--before <policy>", "also show a diff against this file or git revision:path")
    .addHelpText(
      "after",
      examples("report agent.rules.yaml --hardened --before main:agent.rules.yaml -o report.html"),
    )
    .action(reportFiles);
}

async function reportFiles(files: string[], flags: Flags): Promise<void> {
  checkGeneratedName(flags.output);
  const oldSources = flags.before === undefined ? undefined : await readSide(flags.before);
  const versions = [oldSources ?? [], files.map((path) => ({ path }))];
  const options = optionsForVersions(versions, await policyOptions(flags));
  const after = await loadFiles(files, { ...flags, sourceGlobs: options.sourceGlobs });
  const before = oldSources && loadPolicy(oldSources, options);
  const suite =
    flags.cases === undefined ? undefined : loadSuite(await readSource(flags.cases), after.policy);
  const { pageScript } = await import("../review/report/script.js");
  const { reportPage } = await import("../review/report/report.js");
  const { code } = await compilePolicy(after.policy, "js", undefined, {
    script: pageScript(after.policy),
  });
  const text = reportPage(after, {
    code,
    results: suite && runCases(suite.cases, await importCode(code)),
    invariants: suite?.invariants ?? [],
    diff: before && summarise(await diffLoaded(before, after), { before, after }),
  });
  const inputs = [
    ...after.sources.map(({ path }) => path),
    flags.programs ?? [],
    ...(before?.documents.map(({ path }) => path) ?? []),
    ...[after, before].flatMap((loaded) =>
      loaded?.policy.kind === "rulebook"
        ? tablesOf(loaded.policy.rulebook.extension).map(({ path }) => path)
        : [],
    ),
    flags.cases ?? [],
  ].flat();
  await writeOutputs([{ path: flags.output, text }], inputs);
}
