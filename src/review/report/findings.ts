import { isObject } from "../../../templates/values.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { placeText } from "../../diagnostics/format.js";
import { counted, printable } from "../../diagnostics/wording.js";
import type { ExampleMaker } from "./examples.js";
import { badge, html, message, type Html } from "./html.js";

const MOST_UNFOLDED = 200;

export function findingView(finding: Diagnostic, exampleOf: ExampleMaker): Html {
  const { severity, code, hint, example, related = [] } = finding;
  const asides = [
    ...related.map((other) => `${placeText(other)}: ${other.message}`),
    ...(hint === undefined ? [] : [`hint: ${hint}`]),
  ];
  return html`<div class="finding">
<p>${badge(severity)} ${message(finding.message)} <small>${code}</small></p>
${asides.map((text) => html`<p class="quiet">${message(text)}</p>`)}
${isObject(example) && exampleOf(example).view()}
</div>`;
}

export function findingsHeadline(findings: Diagnostic[]): string {
  const counts = ["error", "warning", "note"].flatMap((kind) => {
    const { length } = findings.filter(({ severity }) => severity === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return counts.length > 0 ? `Findings: ${counts.join(", ")}` : "No findings";
}

/** A finding about a rule stands in full on that rule's row, and here as a link. */
export function findingsSection(findings: Diagnostic[], exampleOf: ExampleMaker): Html {
  const items = findings.map((finding) => {
    const place = printable(placeText(finding));
    return finding.ruleIndex === undefined
      ? html`<li><small>${place}</small>${findingView(finding, exampleOf)}</li>`
      : html`<li>${badge(finding.severity)} <a href="#rule-${finding.ruleIndex}">${place}</a> ${message(finding.message)}</li>`;
  });
  const folded = items.slice(MOST_UNFOLDED);
  return html`<section id="findings"><h2>${findingsHeadline(findings)}</h2><ul class="rows">${items.slice(0, MOST_UNFOLDED)}</ul>
${folded.length > 0 && html`<details><summary>${counted(folded.length, "more finding")}</summary><ul class="rows">${folded}</ul></details>`}</section>`;
}
