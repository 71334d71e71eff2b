import { addTo } from "../../../templates/values.js";
import type { Coverage } from "../cases/coverage.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { counted, jsonText, printable } from "../../diagnostics/wording.js";
import { rulePlace, ruleTitle } from "../explain/rule-labels.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import { isFromPack, type Loaded } from "../../load/load.js";
import type { Rule, RulePolicy } from "../../policy/rule-file.js";
import type { Outcome, Rulebook } from "../../policy/rulebook.js";
import type { Table } from "../../policy/table.js";
import { conditionView, matchView } from "./conditions.js";
import type { Example, ExampleMaker } from "./examples.js";
import { findingView } from "./findings.js";
import { badge, html, prose, terms, wholeList, type Html } from "./html.js";
import { tableView } from "./tables.js";
import { fieldWords } from "./type-words.js";

export interface RuleNotes {
  /** By rule, an input that it decides. */
  examples: Map<number | null, Example>;
  findings: Diagnostic[];
  coverage: Coverage | undefined;
  exampleOf: ExampleMaker;
}

/** What differs between the two formats. `key` is how a decision names the rule. */
interface Row {
  index: number;
  key: string | number;
  answer: string;
  remark: string;
  body: Html;
}

type RowView = (row: Row) => Html;

export function rulesHeadline(loaded: Loaded): string {
  const { origins } = loaded;
  const packed = [...origins.keys()].filter((index) => isFromPack(loaded, index)).length;
  const own = counted(origins.length - packed, "rule");
  if (packed === 0) return own;
  return packed === origins.length
    ? `${counted(packed, "rule")} from packs`
    : `${own}, and ${packed} from packs`;
}

export function rulesSection(loaded: Loaded, notes: RuleNotes): Html {
  return html`<section id="rules">
<h2>${rulesHeadline(loaded)}</h2>
${rulesView(loaded, notes)}
</section>`;
}

function rulesView(loaded: Loaded, notes: RuleNotes): Html {
  const { policy } = loaded;
  const notesOf = noteViewer(notes);
  if (policy.kind === "rulebook" && policy.rulebook.extension?.table)
    return ruleTable(policy.rulebook, policy.rulebook.extension.table, notesOf);
  const rowView = rowViewer(loaded, notesOf);
  return html`<p class="filter"><label for="filter">Filter</label><input id="filter" type="search" autocomplete="off" autocapitalize="off" placeholder="Words in a rule or a finding" /><output id="shown" for="filter"></output></p>
${policy.kind === "rules" ? ruleFileRows(policy, rowView) : rulebookRows(policy.rulebook, rowView)}`;
}

/** For a rule: how many passing cases reach it, if there are cases, and its example and findings. */
type NoteView = (index: number) => { hits: number | undefined; views: Html[] };

function noteViewer({ examples, findings, coverage, exampleOf }: RuleNotes): NoteView {
  const byRule = new Map<number | undefined, Diagnostic[]>();
  for (const finding of findings) addTo(byRule, finding.ruleIndex, finding);
  return (index) => ({
    hits: coverage?.hits.get(index),
    views: [
      examples.get(index)?.view() ?? [],
      byRule.get(index)?.map((finding) => findingView(finding, exampleOf)) ?? [],
    ].flat(),
  });
}

function rowViewer(loaded: Loaded, notesOf: NoteView): RowView {
  return ({ index, key, answer, remark, body }) => {
    const { hits, views } = notesOf(index);
    const cases =
      hits === 0
        ? html`<span class="missed">no passing case</span>`
        : hits && counted(hits, "case");
    return html`<li class="rule" id="rule-${index}" data-rule="${key}" tabindex="-1">
<p>${badge(answer)} <strong>${prose(ruleTitle(loaded, index))}</strong></p>
<p><small>${printable(rulePlace(loaded, index))}${remark && ` · ${printable(remark)}`}${cases && html` · ${cases}`}</small></p>
${body}
${views}
</li>`;
  };
}

function ruleFileRows({ rules, hardened }: RulePolicy, rowView: RowView): Html {
  const runs: { pack: string | undefined; rows: Row[] }[] = [];
  rules.forEach((rule, index) => {
    const [run, row] = [runs.at(-1), rowOfRule(rule, index)];
    if (run && run.pack === rule.pack) run.rows.push(row);
    else runs.push({ pack: rule.pack, rows: [row] });
  });
  const lists = runs.map(({ pack, rows }) => {
    const list = html`<ol class="rows">${rows.map(rowView)}</ol>`;
    if (pack === undefined) return list;
    return html`<details class="pack"><summary>Pack <strong>${pack}</strong> <small>${answerCounts(rows)}</small></summary>${list}</details>`;
  });
  const order = hardened
    ? "Each effect of each command gets the first rule that matches, and the most severe answer wins."
    : "The first rule that matches decides.";
  return html`<p class="quiet">${order} With no match the answer is passthrough, and the host decides.</p>${lists}`;
}

/** A folded pack still shows whether it allows anything. */
function answerCounts(rows: Row[]): string {
  const counts = ["deny", "ask", "allow", "disabled"].flatMap((word) => {
    const { length } = rows.filter(({ answer }) => answer === word);
    return length > 0 ? `${length} ${word}` : [];
  });
  return counts.join(", ");
}

function rowOfRule(rule: Rule, index: number): Row {
  const { enabled, action, description, tags, match } = rule;
  return {
    index,
    key: index,
    answer: enabled ? action : "disabled",
    remark: [...(enabled ? [] : [`would ${action}`]), ...tags.map((tag) => `#${tag}`)].join(" "),
    body: html`${description !== undefined && html`<p>${prose(description)}</p>`}${matchView(match)}`,
  };
}

function rulebookRows(rulebook: Rulebook, rowView: RowView): Html {
  const rows = inTriedOrder(rulebook).map((rule, at) =>
    rowView({
      index: rulebook.rules.indexOf(rule),
      key: rule.rule_id,
      answer: rule.outcome.decision,
      remark: `tried ${ordinal(at + 1)}, priority ${rule.priority ?? 0}`,
      body: terms([["when", conditionView(rule.condition)], ...outcomeTerms(rule.outcome)]),
    }),
  );
  return html`<p class="quiet">In the order of trial: by falling priority, and then by id. The first that holds decides.</p>
<ol class="rows">${schemaRow(rulebook)}${rows}${defaultRow(rulebook)}</ol>`;
}

function ruleTable(rulebook: Rulebook, table: Table, notesOf: NoteView): Html {
  const view = tableView(table, "rules", (_, index) => {
    const { hits, views } = notesOf(index);
    return {
      attributes: html`id="rule-${index}" data-rule="${rulebook.rules[index]?.rule_id}"`,
      notes: hits ? [html`<small>${counted(hits, "case")}</small>`, ...views] : views,
    };
  });
  return html`<ol class="rows">${schemaRow(rulebook)}<li>${view}</li>${defaultRow(rulebook)}</ol>`;
}

function defaultRow({ default_outcome }: Rulebook): Html {
  return html`<li class="rule" id="default" tabindex="-1">
<p>${badge(default_outcome.decision)} <strong>The default outcome</strong></p>
${terms([["when", "no rule holds"], ...outcomeTerms(default_outcome)])}
</li>`;
}

function schemaRow({ input_schema = {}, extension }: Rulebook): Html {
  const { required = [], properties = {} } = input_schema;
  const types = extension
    ? Object.entries(extension.inputs.fields).map(([field, type]) => fieldWords(field, type))
    : Object.entries(properties).map(([field, { type }]) => `${field}: ${type}`);
  const lists = Object.entries({ required, types }).filter(([, items]) => items.length > 0);
  if (lists.length === 0) return html``;
  return html`<li class="rule" id="schema" tabindex="-1">
<p>${badge("needs_input")} <strong>A field is missing, or has another type</strong></p>
${terms(lists.map(([name, items]) => [name, wholeList(items)]))}
</li>`;
}

function outcomeTerms({ verdict, action, reason_code, data = {} }: Outcome): [string, Html][] {
  const texts: [string, string][] = Object.entries({ verdict, action, reason_code });
  for (const [key, value] of Object.entries(data)) texts.push([`data.${key}`, jsonText(value)]);
  return texts.map(([name, text]) => [name, html`<code>${printable(text)}</code>`]);
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

function ordinal(place: number): string {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}
