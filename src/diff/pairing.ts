import { diffArrays } from "diff";
import { groupsBy } from "./groups.js";

/** Past this many edits, aligning takes long, and rules are paired by their keys alone. */
const MOST_EDITS = 2000;

export interface Pairing<Rule> {
  before?: Rule;
  after?: Rule;
  /** Whether the rule has changed places with others. */
  isMoved: boolean;
}

/**
 * Finds which rule became which. Both sides are in the order of trial. Each of `keys` pairs the
 * rules that the ones before it left over.
 */
export function pairRules<Rule>(
  before: Rule[],
  after: Rule[],
  keys: ((rule: Rule) => string)[],
): Pairing<Rule>[] {
  const origins = new Map<Rule, Rule>();
  const taken = new Set<Rule>();
  for (const keyOf of keys) {
    const waiting = groupsBy(before.filter((rule) => !taken.has(rule)).reverse(), keyOf);
    for (const rule of after.filter((one) => !origins.has(one))) {
      const origin = waiting.get(keyOf(rule))?.pop();
      if (!origin) continue;
      taken.add(origin);
      origins.set(rule, origin);
    }
  }
  const parts = diffArrays(
    before.filter((rule) => taken.has(rule)),
    after.flatMap((rule) => origins.get(rule) ?? []),
    { maxEditLength: MOST_EDITS },
  );
  const inPlace = new Set(
    parts?.flatMap(({ added, removed, value }) => (added || removed ? [] : value)),
  );
  return [
    ...after.map((rule) => {
      const origin = origins.get(rule);
      return {
        after: rule,
        ...(origin && { before: origin }),
        isMoved: !!origin && !inPlace.has(origin),
      };
    }),
    ...before.filter((rule) => !taken.has(rule)).map((rule) => ({ before: rule, isMoved: false })),
  ];
}
