import { addTo } from "../../../templates/values.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { counted, jsonText, printable } from "../../diagnostics/wording.js";
import type { NamedFact } from "../../policy/extended.js";
import type { Table } from "../../policy/table.js";
import { expressionView } from "./conditions.js";
import { badge, html, message, wholeList, type Html } from "./html.js";
import { tableView } from "./tables.js";
import { typeWords } from "./type-words.js";

export const factsHeadline = ({ length }: NamedFact[]): string => counted(length, "fact");

export function factsSection(facts: NamedFact[], findings: Diagnostic[]): Html {
  const items = facts.map(
    (fact, at) => html`<li id="fact-${at}" data-fact="${fact.name}" tabindex="-1">
<p><strong>${printable(fact.name)}</strong> <small>${printable(typeWords(fact.type))}</small></p>
${"table" in fact ? factTable(fact.table, at, findings) : definitionView(fact)}
</li>`,
  );
  return html`<section id="facts"><h2>${factsHeadline(facts)}</h2>
<p class="quiet">They are worked out in this order, before any rule is tried.</p><ol class="rows">${items}</ol></section>`;
}

function definitionView(fact: Exclude<NamedFact, { table: Table }>): Html {
  if ("expression" in fact) return expressionView(fact);
  const { constant } = fact;
  return Array.isArray(constant)
    ? html`<code>[</code>${wholeList(constant.map((item) => jsonText(item)))}<code>]</code>`
    : html`<code>${printable(jsonText(constant))}</code>`;
}

/** A row has the gist of its findings, which stand in full in their own section. */
function factTable(table: Table, factAt: number, findings: Diagnostic[]): Html {
  const byLine = new Map<number, Html[]>();
  for (const { path, line, severity, message: text } of findings)
    if (path === table.path) addTo(byLine, line, html`<p>${badge(severity)} ${message(text)}</p>`);
  return tableView(table, "results", ({ line }, position) => ({
    attributes: html`id="fact-${factAt}-${position}"`,
    notes: byLine.get(line) ?? [],
  }));
}
