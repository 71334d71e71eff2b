import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Coverage } from "../cases/coverage.js";
import { checkPolicy } from "../check/check.js";
import { jsonText } from "../diagnostics/wording.js";
import type { Summary } from "../diff/summary.js";
import type { Loaded } from "../load/load.js";
import { packagePath } from "../package-path.js";
import { fileNameOf } from "../policy/source.js";
import { html } from "./html.js";
import { diffSection, findingsSection, rulesSection } from "./sections.js";

interface ReportParts {
  /** The compiled JavaScript module. */
  code: string;
  coverage: Coverage | undefined;
  diff: Summary | undefined;
}

/** One page that needs no other file, and whose own policy forbids it to load any. */
export function reportPage(loaded: Loaded, { code, coverage, diff }: ReportParts): string {
  const { policy, documents } = loaded;
  const asset = (name: string) => readFileSync(packagePath(`assets/${name}`), "utf8");
  const script = `${code}\n${asset("report.js")}`;
  const hash = createHash("sha256").update(script).digest("base64");
  const { diagnostics, examples } = checkPolicy(loaded, { withPacks: true });
  const title = documents.map(({ path }) => fileNameOf(path)).join(", ");
  const mode =
    policy.kind === "rulebook" ? "rulebook" : policy.hardened ? "hardened mode" : "exact mode";
  const [first = {}] = examples.values();
  // A formatter would add spaces inside these, which would change the script's hash.
  const inline = {
    markup: `<style>${asset("report.css")}</style><script type="module">${script}</script>`,
  };

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'" />
<title>${title}: policy report</title>
${inline}
</head>
<body>
<h1>${title} <small>${mode}</small></h1>
<aside>
<h2><label for="input">Try ${policy.kind === "rules" ? "a call" : "some facts"}</label></h2>
<textarea id="input" rows="9" spellcheck="false">${jsonText(first)}</textarea>
<output id="answer" for="input"></output>
</aside>
<main>${diff && diffSection(diff)}${rulesSection(loaded, examples, coverage)}${findingsSection(diagnostics)}</main>
</body>
</html>
`.markup;
}
