import type { NamedAllowance } from "./allowances.js";
import { countOf } from "./replay.js";
import type { Need } from "./survey.js";

/** A rule for what happened once is no lesson. */
const FEWEST_CALLS = 2;
/** Each round compares every candidate with every need. */
const MOST_CANDIDATES = 500;

/** An allow rule, made of the allowances that differ only in their effects. */
export interface Proposal extends NamedAllowance {
  parts: NamedAllowance[];
}

/**
 * Up to `most` rules that allow many calls. A call may need several, so each round takes the set that
 * allows the most calls for each rule that it adds.
 */
export function chooseProposals(needs: Need[], most: number): Proposal[] {
  const chosen = new Set<NamedAllowance>();
  const candidates = needs.toSorted((a, b) => b.times - a.times).slice(0, MOST_CANDIDATES);
  for (;;) {
    const open = needs.filter(({ allowances }) => !allowances.every((one) => chosen.has(one)));
    const rulesSoFar = proposalsOf([...chosen]).length;
    const [best] = candidates
      .flatMap(({ allowances }) => {
        const isTaken = (one: NamedAllowance) => chosen.has(one) || allowances.includes(one);
        const calls = countOf(open.filter((need) => need.allowances.every(isTaken)));
        const rules = proposalsOf([...new Set([...chosen, ...allowances])]).length;
        const worth = calls / Math.max(1, rules - rulesSoFar);
        return calls >= FEWEST_CALLS && rules <= most ? { allowances, worth } : [];
      })
      .sort((a, b) => b.worth - a.worth);
    if (!best) return proposalsOf([...chosen]);
    for (const allowance of best.allowances) chosen.add(allowance);
  }
}

function proposalsOf(allowances: NamedAllowance[]): Proposal[] {
  const proposals = new Map<string, Proposal>();
  for (const allowance of allowances) {
    const key = JSON.stringify({ ...allowance.match, effects: undefined });
    const parts = [...(proposals.get(key)?.parts ?? []), allowance];
    const effects = parts.flatMap(({ match }) => match.effects ?? []).sort();
    const match = { ...allowance.match, ...(effects.length > 0 && { effects }) };
    proposals.set(key, { subject: allowance.subject, match, parts });
  }
  return [...proposals.values()];
}
