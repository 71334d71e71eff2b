import type { InputKind } from "../../analysis/inputs.js";
import { clausesOf } from "../../analysis/clauses.js";
import { Solver, type Claim } from "../../analysis/solver.js";
import type { Policy } from "../../policy/policy.js";
import { changeFinder, inReviewOrder, winnersOf } from "./changes.js";
import { findDifferences } from "./differences.js";
import { hardenedDifferences, isReadAlike } from "./hardened.js";
import { DecisionLists } from "./decision-lists.js";
import type { Change, Comparison, Side, Unknown } from "./types.js";

/** Two policies, and what comparing them on one kind of input takes. */
export interface Pair {
  policies: Record<Side, Policy>;
  lists: DecisionLists;
  changeFor: (input: object) => Change | undefined;
}

export function pairOf(before: Policy, after: Policy, kind: InputKind): Pair {
  return {
    policies: { before, after },
    lists: new DecisionLists(
      { before: clausesOf(before, kind), after: clausesOf(after, kind) },
      kind,
    ),
    changeFor: changeFinder(before, after, kind),
  };
}

/** The verdict, with an example for each old and new winner. `given` limits a rulebook's inputs. */
export function compare({ policies, lists, changeFor }: Pair, given: Claim[] = []): Comparison {
  const [{ before, after }, { kind }] = [policies, lists];
  const solver = new Solver();
  const isHardened =
    kind === "call" &&
    before.kind === "rules" &&
    after.kind === "rules" &&
    (before.hardened || after.hardened);
  const { inputs, unknown: unproved } = isHardened
    ? hardenedDifferences(before, after, solver.budget)
    : findDifferences(lists, solver, given);
  const isAlike =
    kind !== "call" ||
    before.kind !== "rules" ||
    after.kind !== "rules" ||
    isReadAlike(before, after);
  const usualReason = isAlike ? (solver.budget.isSpent ? "budget" : "no-example") : "options";

  const changes = new Map<string, Change>();
  for (const change of inputs.flatMap((input) => changeFor(input) ?? [])) {
    if (!changes.has(winnersOf(change))) changes.set(winnersOf(change), change);
  }
  const unknown = unproved.map(({ reason = usualReason, ...rule }): Unknown => ({
    ...rule,
    reason,
  }));
  if (usualReason === "options" && !unknown.some(({ reason }) => reason === "options"))
    unknown.push({ side: "after", ruleIndex: null, reason: "options" });
  return comparisonOf([...changes.values()], unknown);
}

export function comparisonOf(changes: Change[], unknown: Unknown[]): Comparison {
  const verdict = changes.length > 0 ? "different" : unknown.length > 0 ? "unknown" : "equivalent";
  return { verdict, changes: inReviewOrder(changes), unknown };
}
