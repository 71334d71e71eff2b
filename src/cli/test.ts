import type { Command } from "commander";
import { Document, isMap, visit } from "yaml";
import { loadCases } from "../cases/load.js";
import { runCases, type Result } from "../cases/run.js";
import { updatedCases } from "../cases/update.js";
import { placeText } from "../diagnostics/format.js";
import { counted, jsonText, printable } from "../diagnostics/wording.js";
import { ruleIndexOf, ruleLabel } from "../explain/rule-labels.js";
import type { Loaded } from "../load/load.js";
import type { Options } from "../policy/source.js";
import { EXIT, Failure } from "./failure.js";
import { compiledModule } from "./modules.js";
import { examples, FILES_HELP, loadFiles, policyCommand } from "./options.js";
import { readSource } from "./read.js";
import { print, writeOutputs } from "./write.js";

interface Flags extends Options {
  cases?: string | undefined;
  update?: boolean;
  coverage?: boolean;
}

export function addTest(program: Command): void {
  policyCommand(program, "test")
    .description("run named inputs against the compiled module, and compare the decisions")
    .argument("<files...>", FILES_HELP)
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
  if (flags.cases === undefined) throw new Failure("give --cases, the file of cases to run");
  if (flags.update && flags.cases === "-")
    throw new Failure("--update needs a file, not standard input");
  const loaded = await loadFiles(files, flags);
  const source = await readSource(flags.cases);
  const cases = loadCases(source, loaded.policy.kind);
  const results = runCases(cases, await compiledModule(loaded.policy));
  const failed = results.filter(({ passed }) => !passed);

  if (failed.length > 0 && !flags.update) process.exitCode = EXIT.finding;
  if (failed.length > 0 && flags.update)
    await writeOutputs([{ path: flags.cases, text: updatedCases(source, results) }], files);
  const lines = failed.flatMap((result) =>
    failureLines(result, loaded, flags.update ? "UPDATED" : "FAIL"),
  );
  lines.push(
    `${source.path}: ${results.length - failed.length} passed, ${failed.length} ${flags.update ? "updated" : "failed"}`,
  );
  await print(`${lines.map(printable).join("\n")}\n`);
  if (flags.coverage) await print(await coverageText(loaded, results));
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
  ];
}

/** The proposals are YAML that can be added to the cases file as it is. */
async function coverageText(loaded: Loaded, results: Result[]): Promise<string> {
  const { hits, missed } = (await import("../cases/coverage.js")).coverageOf(loaded, results);
  const blocks = missed.map(({ ruleIndex, proposal }) => {
    const label = `# not reached: ${printable(ruleLabel(loaded, ruleIndex))}`;
    if (!proposal) return `${label}; no call was found that it decides, see policyc check\n`;
    const document = new Document([proposal]);
    visit(document, {
      Pair(_, { value }) {
        if (isMap(value)) value.flow = true;
      },
    });
    return `${label}\n${document.toString({ lineWidth: 0 })}`;
  });
  return `Cases reach ${hits.size - missed.length} of ${counted(hits.size, "rule")}.\n${blocks.join("").replace(/^(?=.)/gm, "  ")}`;
}
