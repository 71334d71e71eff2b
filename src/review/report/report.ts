import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { coverageOf, type Coverage } from "../cases/coverage.js";
import type { Result } from "../cases/run.js";
import { checkPolicy } from "../check/check.js";
import { counted, printable } from "../../diagnostics/wording.js";
import type { Summary } from "../diff/summary.js";
import type { Loaded } from "../../load/load.js";
import { packagePath } from "../../package-path.js";
import type { Policy } from "../../policy/policy.js";
import { fileNameOf } from "../../policy/source.js";
import { casesHeadline, casesSection, exampleOfCase } from "./cases.js";
import { diffSection } from "./changes.js";
import { exampleMaker, type Example, type ExampleMaker } from "./examples.js";
import { findingsSection } from "./findings.js";
import { html, type Html } from "./html.js";
import { rulesSection } from "./rules.js";
import { tryPanel } from "./try-panel.js";

interface ReportParts {
  /** The policy's module, compiled with `pageScript`. */
  code: string;
  results: Result[] | undefined;
  diff: Summary | undefined;
}

type Link = [id: string, text: string];

/** One page that needs no other file, and whose own policy forbids it to load any. */
export function reportPage(loaded: Loaded, { code, results, diff }: ReportParts): string {
  const { policy, documents, origins } = loaded;
  const checked = checkPolicy(loaded, { withPacks: true });
  const findings = checked.diagnostics;
  const exampleOf = exampleMaker(loaded);
  const passed = results?.filter((result) => result.passed);
  const coverage = passed && coverageOf(loaded, passed);
  const examples = examplesByRule(checked.examples.values(), passed ?? [], exampleOf);
  const title = printable(documents.map(({ path }) => fileNameOf(path)).join(", "));
  const links: (Link | undefined)[] = [
    diff && ["diff", diff.headline],
    results && ["cases", casesHeadline(results)],
    ["rules", counted(origins.length, "rule") + coverageWords(coverage)],
    ["findings", counted(findings.length, "finding")],
    ["try", "Try an input"],
  ];

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title}: policy report</title>
${inlineAssets(code, policy)}
</head>
<body>
<header>
<h1>${title}</h1>
<p id="mode" class="quiet">${printable(modeWords(policy))}</p>
<nav>${links.map((link) => link && html`<a href="#${link[0]}">${link[1]}</a>`)}</nav>
</header>
${tryPanel(policy)}
<main>
${diff && diffSection(diff, exampleOf)}
${results && casesSection(results, exampleOf)}
${rulesSection(loaded, { examples, findings, coverage, exampleOf })}
${findingsSection(findings, exampleOf)}
</main>
</body>
</html>
`.markup;
}

/** An input stands on the row of the rule that really decides it. A case's is more natural than the solver's. */
function examplesByRule(
  solved: Iterable<object>,
  passed: Result[],
  exampleOf: ExampleMaker,
): Map<number, Example> {
  const examples = [
    ...Array.from(solved, (input) => exampleOf(input)),
    ...passed.map((result) => exampleOfCase(result, exampleOf)).reverse(),
  ];
  return new Map(examples.flatMap((one) => (one.ruleIndex === null ? [] : [[one.ruleIndex, one]])));
}

function coverageWords(coverage: Coverage | undefined): string {
  if (!coverage) return "";
  const { hits, missed } = coverage;
  return `, ${hits.size - missed.length} of ${hits.size} reached by a passing case`;
}

function modeWords(policy: Policy): string {
  if (policy.kind === "rulebook")
    return `Rulebook ${policy.rulebook.rulebook_id}, version ${policy.rulebook.version}`;
  const paths = policy.caseInsensitivePaths ? "case-insensitive" : "case-sensitive";
  return `${policy.hardened ? "Hardened" : "Exact"} mode, ${policy.patternMode} patterns, ${paths} paths`;
}

function inlineAssets(code: string, { kind }: Policy): Html {
  const asset = (name: string) => readFileSync(packagePath(`assets/report.${name}`), "utf8");
  const names = ["answer.js", "filter.js", ...(kind === "rulebook" ? ["form.js"] : [])];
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
