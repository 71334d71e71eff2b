import { Option, type Command } from "commander";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { formatDiagnostics } from "../diagnostics/format.js";
import { sarifOf } from "../diagnostics/sarif.js";
import { counted, jsonText } from "../diagnostics/wording.js";
import type { Source } from "../policy/source.js";
import { check } from "../review.js";
import { EXIT } from "./failure.js";
import { withUris } from "./git.js";
import { CONFIG_HELP, projectOf, type JobFlags } from "./jobs.js";
import { examples, FILES_HELP, policyCommand, policyOptions } from "./options.js";
import { readPolicy } from "./read.js";
import { print } from "./streams.js";

interface Flags extends JobFlags {
  format: "text" | "json" | "sarif";
}

export function addCheck(program: Command): void {
  policyCommand(program, "check")
    .description("find rules that never decide, patterns that mislead, and ways around a policy")
    .argument("[files...]", `${FILES_HELP}; default: every policy of the config`)
    .option("--config <file>", CONFIG_HELP)
    .addOption(
      new Option("--format <format>", "how to print the findings")
        .choices(["text", "json", "sarif"])
        .default("text"),
    )
    .addHelpText(
      "after",
      `\nErrors and warnings exit 1; notes do not.\n${examples("check agent.rules.yaml --hardened")}`,
    )
    .action(checkFiles);
}

async function checkFiles(files: string[], flags: Flags): Promise<void> {
  const sources: Source[] = [];
  const distinct = new Map<string, Diagnostic>();
  for (const job of (await projectOf(files, flags)).jobs) {
    const own = await readPolicy(job.files);
    const options = await policyOptions(job);
    sources.push(...own, ...(options.programs ?? []));
    for (const finding of await check(own, options)) distinct.set(JSON.stringify(finding), finding);
  }
  const findings = [...distinct.values()];
  if (findings.some(({ severity }) => severity !== "note")) process.exitCode = EXIT.finding;
  if (flags.format === "text") await print(asText(findings, sources));
  else
    await print(
      `${jsonText(flags.format === "sarif" ? sarifOf(findings, withUris(sources)) : findings, 2)}\n`,
    );
}

function asText(findings: Diagnostic[], sources: Source[]): string {
  if (findings.length === 0) return "";
  const counts = ["error", "warning", "note"].flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return `${formatDiagnostics(findings, sources)}\n\n${counts.join(", ")}\n`;
}
