import type { Address } from "../rules/addresses.js";
import type { MatchedRule } from "../rules/api.js";
import { envOf, type Facts } from "../rules/facts.js";
import { leavesOf } from "../rules/params.js";
import { isObject } from "../values.js";
import { addressRanges, rangeOf, type AddressRange } from "./address-ranges.js";
import { domainTrie, type DomainTrie } from "./domain-trie.js";
import { distinctValues, findLiterals, literalIndex, type LiteralIndex } from "./literal-index.js";

/** A rule in an index. It can match only a call in which one of its keys is found. */
export interface Rule<Of = Facts> {
  readonly decision: MatchedRule;
  readonly keys: Readonly<Record<string, readonly string[]>>;
  readonly matches: (facts: Of) => boolean;
}

/** The earliest rule that matches, among lists that are each in rule order. */
export function firstMatch<Of>(found: Rule<Of>[][], facts: Of): MatchedRule | undefined {
  const byOrder = (a: Rule<Of>, b: Rule<Of>) => a.decision.ruleIndex - b.decision.ruleIndex;
  let first: MatchedRule | undefined;
  for (const rules of found.length > 8 ? [distinctValues(found).sort(byOrder)] : found) {
    for (const { decision, matches } of rules) {
      if (first && first.ruleIndex <= decision.ruleIndex) break;
      if (matches(facts)) first = decision;
    }
  }
  return first;
}

export function unindexed<Of>(rules: readonly Rule<Of>[]): Rule<Of>[] {
  return rules.filter(({ keys }) => Object.keys(keys).length === 0);
}

export function indexByText<Of>(rules: readonly Rule<Of>[], fact: string): LiteralIndex<Rule<Of>> {
  return literalIndex(rules, ({ keys }) => keys[fact]);
}

/** An index for each argument or variable, from keys under names such as `param.command`. */
export function indexByName<Of>(
  rules: readonly Rule<Of>[],
  prefix: string,
): Map<string, LiteralIndex<Rule<Of>>> {
  const groups = new Map<string, Rule<Of>[]>();
  for (const rule of rules) {
    for (const fact of Object.keys(rule.keys)) {
      if (!fact.startsWith(prefix)) continue;
      if (!groups.has(fact)) groups.set(fact, []);
      groups.get(fact)?.push(rule);
    }
  }
  return new Map(
    [...groups].map(([fact, group]) => [fact.slice(prefix.length), indexByText(group, fact)]),
  );
}

export function findInParams<T>(
  indexes: Map<string, LiteralIndex<T>>,
  facts: Facts,
  found: T[][],
): void {
  const params = facts.call["arguments"];
  if (!isObject(params)) return;
  for (const key in params) {
    const index = indexes.get(key);
    if (index) for (const text of leavesOf(params[key], 8)) findLiterals(index, text, found);
  }
}

export function findInEnv<T>(
  indexes: Map<string, LiteralIndex<T>>,
  facts: Facts,
  found: T[][],
): void {
  for (const [name, index] of indexes) {
    for (const value of envOf(facts, name)) findLiterals(index, value, found);
  }
}

/** All the keys for one fact, and beside each the rule that it leads to. */
function keysFor<Of>(rules: readonly Rule<Of>[], fact: string): [string[], Rule<Of>[][]] {
  const keys: string[] = [];
  const values: Rule<Of>[][] = [];
  for (const rule of rules) {
    const value = [rule];
    for (const key of rule.keys[fact] ?? []) {
      keys.push(key);
      values.push(value);
    }
  }
  return [keys, values];
}

export function indexByDomain<Of>(rules: readonly Rule<Of>[]): DomainTrie<Rule<Of>[]> {
  return domainTrie(...keysFor(rules, "domain"));
}

export function indexByBlock<Of>(rules: readonly Rule<Of>[]): AddressRange<Rule<Of>[]>[] {
  return addressRanges(...keysFor(rules, "block"));
}

export function findBlocks<T>(ranges: AddressRange<T>[], address: Address, found: T[]): void {
  for (let range = rangeOf(address, ranges); range; range = range.around) found.push(range.value);
}
