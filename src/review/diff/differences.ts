import type { Clause } from "../../analysis/clauses.js";
import type { Answer, Claim, Solver } from "../../analysis/solver.js";
import { opposite, SIDES } from "./edits.js";
import type { DecisionLists } from "./decision-lists.js";
import type { Side, Unknown } from "./types.js";

/** For one changed rule and one other action, more calls would only repeat the point. */
const isEnough = (inputs: object[]) => inputs.filter(isPlain).length >= 5 || inputs.length >= 40;

/** Inputs that the two sides decide differently, and the rules of which that could not be settled. */
export interface Differences {
  inputs: object[];
  unknown: (Omit<Unknown, "reason"> & { reason?: Unknown["reason"] })[];
}

/**
 * Finds inputs whose outcome differs between two lists, among those that meet `given`. If both
 * winners were aligned clauses they would be the same one, so only the other clauses need a look.
 */
export function findDifferences(
  lists: DecisionLists,
  solver: Solver,
  given: Claim[] = [],
): Differences {
  const result: Differences = { inputs: [], unknown: [] };
  for (const side of SIDES.toReversed()) {
    for (const clause of lists.sides[side].filter((one) => !lists.pairs.has(one))) {
      const { inputs, reason } = solver.budget.isSpent
        ? { inputs: [], reason: "budget" as const }
        : differencesAt(lists, side, clause, solver, given);
      result.inputs.push(...inputs);
      if (reason)
        result.unknown.push({ side, ruleIndex: clause.comparedIn ?? clause.ruleIndex, reason });
    }
  }
  return result;
}

function differencesAt(
  lists: DecisionLists,
  side: Side,
  clause: Clause,
  solver: Solver,
  given: Claim[],
): { inputs: object[]; reason: Unknown["reason"] | undefined } {
  const found = new Map<string, object[]>();
  const unproved = new Map<string, Unknown["reason"]>();
  const isRefusal = clause.answer === "needs_input";
  solver.budget.note(lists.cost);
  const rivals =
    isRefusal && isRefusedByBoth(lists, side, clause, solver) ? [] : lists.rivalsOf(side, clause);
  for (const rival of rivals) {
    // That a table's rows are refused is shown once for each decision.
    const standsForMany = isRefusal && rival.cells !== undefined;
    const outcome = (standsForMany ? rival.answer : undefined) ?? rival.outcome;
    const inputs = found.get(outcome) ?? [];
    const isMetAlready = side === "before" && !lists.pairs.has(rival);
    const isShown = lists.kind === "facts" ? standsForMany && inputs.length > 0 : isEnough(inputs);
    if (isMetAlready || isShown) continue;
    const answer: Answer<Claim> = solver.budget.isSpent
      ? { kind: "unknown", reason: "budget" }
      : lists.meet(solver, side, clause, rival, [...given, clause]);
    if (answer.kind === "unknown") unproved.set(outcome, answer.reason ?? "no-example");
    if (answer.kind === "input") found.set(outcome, [...inputs, answer.input]);
  }
  return {
    inputs: [...found.values()].flatMap((inputs) =>
      inputs.some(isPlain) ? inputs.filter(isPlain) : inputs.slice(0, 1),
    ),
    reason: [...unproved].find(([outcome]) => !found.has(outcome))?.[1],
  };
}

/** Spares a question for each rule, where the other side refuses the same before it comes to any. */
function isRefusedByBoth(
  lists: DecisionLists,
  side: Side,
  clause: Clause,
  solver: Solver,
): boolean {
  const others = lists.sides[opposite(side)];
  const refusals = others.slice(
    0,
    others.findIndex(({ answer }) => answer !== "needs_input"),
  );
  return (
    solver.solve(lists.kind, [clause], [...lists.above(side, clause), ...refusals]).kind === "none"
  );
}

/** A call can meet any two rules by having arguments for both, which shows a reviewer nothing. */
function isPlain(input: object): boolean {
  const values = Object.values((input as { arguments?: object }).arguments ?? {});
  return (
    values.length <= 1 &&
    values.every((value) => typeof value === "string" && !/ && | \| /.test(value))
  );
}
