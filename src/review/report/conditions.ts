// What a rule asks of an input, with nothing left out.
import { jsonText, printable } from "../../diagnostics/wording.js";
import { flowText } from "../../lower/describe.js";
import type { WrittenExpression } from "../../policy/extended.js";
import type { KeyedPatterns, Match, WrittenKey } from "../../policy/rule-file.js";
import type { Leaf, RulebookCondition, Test } from "../../policy/rulebook.js";
import { html, prose, terms, wholeList, type Html } from "./html.js";

type Dimension = [name: string, patterns: string[]];

export function matchView(match: Match): Html {
  const keyed = (name: string, entries: KeyedPatterns[]) =>
    entries.map(({ key, patterns }): Dimension => [`${name}.${key}`, patterns]);
  const nested = (name: string, lists: Record<string, string[]>) =>
    Object.entries(lists).map(([key, patterns]): Dimension => [`${name}.${key}`, patterns]);
  const dimensions = Object.values({
    tools: [["tools", match.tools]],
    agents: [["agents", match.agents]],
    when: [["when.platform", match.platforms], ...keyed("when.env", match.env)],
    absent: [["absent", match.absent]],
    effects: [["effects", match.effects]],
    context: keyed("context", match.context),
    params: keyed("params", match.params),
    paths: [["paths", match.paths]],
    argv: nested("argv", { ...match.argv }),
    network: nested("network", { ...match.network }),
  } satisfies Record<WrittenKey, Dimension[]>)
    .flat()
    .filter(([, patterns]) => patterns.length > 0);
  if (dimensions.length === 0) return html`<p class="quiet">Matches everything.</p>`;
  return terms(dimensions.map(([name, patterns]) => [name, wholeList(patterns.map(flowText))]));
}

const JOIN_WORDS = { all: "all of", any: "any of", not: "not" };

export function conditionView(condition: RulebookCondition): Html {
  if ("field" in condition) {
    const { field, operator, value } = condition;
    return Array.isArray(value)
      ? html`<code>${printable(field)} ${operator} [</code>${wholeList(value.map((item) => jsonText(item)))}<code>]</code>`
      : html`<code>${printable(`${field} ${testWords(condition)}`)}</code>`;
  }
  if ("expression" in condition) return expressionView(condition);
  const [join, children] = joinOf(condition);
  const items = children.map((child) => html`<li>${conditionView(child)}</li>`);
  return html`<span class="quiet">${JOIN_WORDS[join]}</span><ul class="join">${items}</ul>`;
}

export function expressionView({ text }: WrittenExpression): Html {
  return html`<code>${prose(text)}</code>`;
}

export function joinOf(
  condition: Exclude<RulebookCondition, Test>,
): [join: keyof typeof JOIN_WORDS, children: RulebookCondition[]] {
  if ("all" in condition) return ["all", condition.all];
  return "any" in condition ? ["any", condition.any] : ["not", [condition.not]];
}

export function testWords({ operator, value }: Leaf): string {
  return value === undefined ? operator : `${operator} ${jsonText(value)}`;
}
