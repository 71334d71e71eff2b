import { addTo } from "../values.js";
import type { RulesByFact } from "./rule-index.js";
import type { KeyedRule } from "./rule-table.js";

/** Finds the rules that name a text in full, such as a program or a kind of effect. */
export type NameIndex<Entry> = ReadonlyMap<string, Entry[]>;

export function indexByWholeName<Entry extends KeyedRule>(
  rules: RulesByFact<Entry>,
  fact: string,
): NameIndex<Entry> {
  const index = new Map<string, Entry[]>();
  for (const rule of rules.get(fact) ?? []) {
    for (const name of rule.keys[fact] ?? []) addTo(index, name, rule);
  }
  return index;
}

export function findName<Entry>(index: NameIndex<Entry>, name: string, found: Entry[][]): void {
  const rules = index.get(name);
  if (rules) found.push(rules);
}
