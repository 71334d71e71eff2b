// Rules that are written as code, and found through indexes.
import type { MatchedRule } from "../rules/api.js";
import { frozenDecision, type WrittenRule } from "../rules/decisions.js";
import { inRuleOrder, type KeyedRule, type Keys, type SearchKind } from "./rule-table.js";

/** A rule's test in one search, and the keys of which a call must have one for it to be tried. */
interface KeyedTest<Subject> {
  readonly keys: Keys;
  readonly test: (subject: Subject) => boolean;
}

export type ListedRule<Subject> = WrittenRule & Partial<Record<SearchKind, KeyedTest<Subject>>>;

export interface TestedRule<Subject> extends KeyedRule, KeyedTest<Subject> {
  readonly decision: MatchedRule;
}

/** The rules that take part in one search, numbered by their place among all. */
export function rulesOfSearch<Subject>(
  list: readonly ListedRule<Subject>[],
  kind: SearchKind,
): TestedRule<Subject>[] {
  let source = "";
  return list.flatMap(({ call, doubt, connection, ...written }, ruleIndex) => {
    source = written.source ?? source;
    const entry = { call, doubt, connection }[kind];
    if (!entry) return [];
    const decision = frozenDecision(written, "", ruleIndex, source);
    return { ruleIndex, keys: entry.keys, test: entry.test, decision };
  });
}

/** The earliest rule that matches, among lists that are each in rule order. */
export function firstListedMatch<Subject>(
  found: TestedRule<Subject>[][],
  subject: Subject,
): MatchedRule | undefined {
  let first: TestedRule<Subject> | undefined;
  for (const rules of found.length > 8 ? [inRuleOrder(found)] : found) {
    for (const rule of rules) {
      if (first && first.ruleIndex <= rule.ruleIndex) break;
      if (rule.test(subject)) first = rule;
    }
  }
  return first?.decision;
}
