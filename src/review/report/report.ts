import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { coverageOf, type Coverage } from "../cases/coverage.js";
import type { Invariant } from "../cases/invariants.js";
import { prove } from "../cases/prove.js";
import type { Result } from "../cases/run.js";
import { checkPolicy } from "../check/check.js";
import { counted, printable } from "../../diagnostics/wording.js";
import { SECTION_TITLES, type Summary } from "../diff/summary.js";
import { decidingRules } from "../explain/steps.js";
import type { Loaded } from "../../load/load.js";
import { packagePath } from "../../package-path.js";
import { tablesOf, type Extension } from "../../policy/extended.js";
import { LIMITS } from "../../policy/limits.js";
import type { Policy } from "../../policy/policy.js";
import { fileNameOf } from "../../policy/source.js";
import { casesHeadline, casesSection, exampleOfCase } from "./cases.js";
import { diffSection } from "./changes.js";
import { exampleMaker, packExamples, type Example } from "./examples.js";
import { factsHeadline, factsSection } from "./facts.js";
import { findingsHeadline, findingsSection } from "./findings.js";
import { html, type Html } from "./html.js";
import { invariantsHeadline, invariantsSection } from "./invariants.js";
import { rulesHeadline, rulesSection } from "./rules.js";
import { tryPanel } from "./try-panel.js";

interface ReportParts {
  /** The policy's module, compiled with `pageScript`. */
  code: string;
  results: Result[] | undefined;
  invariants: Invariant[];
  diff: Summary | undefined;
}

type Link = [id: string, text: string, needsAttention?: boolean];

/** One page that needs no other file, and whose own policy forbids it to load any. */
export function reportPage(
  loaded: Loaded,
  { code, results, invariants, diff }: ReportParts,
): string {
  const { policy, documents } = loaded;
  const checked = checkPolicy(loaded);
  const findings = checked.diagnostics;
  const exampleOf = exampleMaker(loaded);
  const passed = results?.filter((result) => result.passed);
  const coverage = passed && coverageOf(loaded, passed);
  const proofs = invariants.map((one) => ({ ...one, breach: prove(one, policy) }));
  const extension = policy.kind === "rulebook" ? policy.rulebook.extension : undefined;
  const facts = extension?.facts ?? [];
  // The interpreter tries every earlier row for each example, so a long table's later rows go without.
  const found = [...checked.examples.values()].slice(0, extension && LIMITS.writtenRules);
  // A case is more natural than the solver's input, though another rule may share in deciding it.
  const examples = firstOfEachRule([
    ...(passed ?? []).flatMap((result) => {
      const { view } = exampleOfCase(result, exampleOf);
      return decidingRules(loaded, result).map((ruleIndex) => ({ ruleIndex, view }));
    }),
    ...found.map((input) => exampleOf(input)),
    ...packExamples(policy, exampleOf),
  ]);
  const title = printable(documents.map(({ path }) => fileNameOf(path)).join(", "));
  const links: (Link | false | undefined)[] = [
    diff && ["diff", diff.headline, mayLoosen(diff)],
    results && ["cases", casesHeadline(results), results.some((one) => !one.passed)],
    proofs.length > 0 && [
      "invariants",
      invariantsHeadline(proofs),
      proofs.some(({ breach }) => breach !== "none"),
    ],
    facts.length > 0 && ["facts", factsHeadline(facts)],
    ["rules", rulesHeadline(loaded)],
    coverage && ["rules", coverageWords(coverage)],
    ["findings", findingsHeadline(findings), findings.some(({ severity }) => severity !== "note")],
    ["try", "Try an input"],
  ];

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title}: policy report</title>
${inlineAssets(code, scriptsFor(policy, extension))}
</head>
<body>
<header>
<h1>${title}</h1>
<p id="mode" class="quiet">${printable(modeWords(policy))}</p>
<nav>${links.map((link) => link && linkView(link))}</nav>
</header>
${tryPanel(policy)}
<main>
${diff && diffSection(diff, exampleOf)}
${results && casesSection(results, exampleOf)}
${proofs.length > 0 && invariantsSection(proofs, exampleOf)}
${facts.length > 0 && factsSection(facts, findings)}
${rulesSection(loaded, { examples, findings, coverage, exampleOf })}
${findingsSection(findings, exampleOf)}
</main>
</body>
</html>
`.markup;
}

function linkView([id, text, needsAttention]: Link): Html {
  return html`<a href="#${id}"${needsAttention && html` class="attention"`}>${text}</a>`;
}

function mayLoosen({ sections }: Summary): boolean {
  return sections.some(({ title }) =>
    [SECTION_TITLES.loosens, SECTION_TITLES.unknown].includes(title),
  );
}

/** An input stands on the row of the rule that really decides it. */
function firstOfEachRule(examples: Example[]): Map<number | null, Example> {
  return new Map(examples.toReversed().map((one) => [one.ruleIndex, one]));
}

function coverageWords({ hits, missed }: Coverage): string {
  return `Passing cases reach ${hits.size - missed.length} of ${counted(hits.size, "rule")}`;
}

function modeWords(policy: Policy): string {
  if (policy.kind === "rulebook")
    return `Rulebook ${policy.rulebook.rulebook_id}, version ${policy.rulebook.version}`;
  const paths = policy.caseInsensitivePaths ? "case-insensitive" : "case-sensitive";
  return `${policy.hardened ? "Hardened" : "Exact"} mode, ${policy.patternMode} patterns, ${paths} paths`;
}

/** A table of rules has a filter of its own. */
function scriptsFor({ kind }: Policy, extension: Extension | undefined): string[] {
  return [
    "answer.js",
    ...(extension?.table ? [] : ["filter.js"]),
    ...(kind === "rulebook" ? ["form.js"] : []),
    ...(tablesOf(extension).length > 0 ? ["tables.js"] : []),
  ];
}

function inlineAssets(code: string, names: string[]): Html {
  const asset = (name: string) => readFileSync(packagePath(`assets/report.${name}`), "utf8");
  const scripts = [code, ...names.map(asset)];
  const hashes = scripts.map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const allowed = `default-src 'none'; style-src 'unsafe-inline'; script-src ${hashes.join(" ")}`;
  return {
    markup: [
      `<meta http-equiv="Content-Security-Policy" content="${allowed}" />`,
      `<style>${asset("css")}</style>`,
      ...scripts.map((script) => `<script type="module">${script}</script>`),
    ].join("\n"),
  };
}
