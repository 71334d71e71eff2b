import type { InputKind } from "../../analysis/inputs.js";
import type { Rung } from "../../analysis/ladder.js";
import type { Answer, Claim, Solver } from "../../analysis/solver.js";
import { SIDES } from "./edits.js";
import { Ladders } from "./ladders.js";
import type { Side, Unknown } from "./types.js";

/** For one changed rule and one other action, more calls would only repeat the point. */
const isEnough = (inputs: object[]) => inputs.filter(isPlain).length >= 5 || inputs.length >= 40;

/** Inputs that the two sides decide differently, and the rules of which that could not be settled. */
export interface Differences {
  inputs: object[];
  unknown: (Omit<Unknown, "reason"> & { reason?: Unknown["reason"] })[];
}

/**
 * Finds inputs whose outcome differs between two ladders, among those that meet `given`. If both
 * winners were aligned rungs they would be the same one, so only the other rungs need a look.
 */
export function findDifferences(
  before: Rung[],
  after: Rung[],
  kind: InputKind,
  solver: Solver,
  given: Claim[] = [],
): Differences {
  const ladders = new Ladders({ before, after }, kind);
  const result: Differences = { inputs: [], unknown: [] };
  for (const side of SIDES.toReversed()) {
    for (const rung of ladders.sides[side].filter((one) => !ladders.pairs.has(one))) {
      const { inputs, reason } = solver.budget.isSpent
        ? { inputs: [], reason: "budget" as const }
        : differencesAt(ladders, side, rung, solver, given);
      result.inputs.push(...inputs);
      if (reason) result.unknown.push({ side, ruleIndex: rung.ruleIndex, reason });
    }
  }
  return result;
}

function differencesAt(
  ladders: Ladders,
  side: Side,
  rung: Rung,
  solver: Solver,
  given: Claim[],
): { inputs: object[]; reason: Unknown["reason"] | undefined } {
  const found = new Map<string, object[]>();
  const doubts = new Map<string, Unknown["reason"]>();
  for (const rival of ladders.rivalsOf(side, rung)) {
    const inputs = found.get(rival.outcome) ?? [];
    const isMetAlready = side === "before" && !ladders.pairs.has(rival);
    if (isMetAlready || (ladders.kind !== "facts" && isEnough(inputs))) continue;
    const answer: Answer<Claim> = solver.budget.isSpent
      ? { kind: "unknown", reason: "budget" }
      : ladders.meet(solver, side, rung, rival, [...given, rung]);
    if (answer.kind === "unknown") doubts.set(rival.outcome, answer.reason ?? "no-example");
    if (answer.kind === "input") found.set(rival.outcome, [...inputs, answer.input]);
  }
  return {
    inputs: [...found.values()].flatMap((inputs) =>
      inputs.some(isPlain) ? inputs.filter(isPlain) : inputs.slice(0, 1),
    ),
    reason: [...doubts].find(([outcome]) => !found.has(outcome))?.[1],
  };
}

/** A call can meet any two rules by having arguments for both, which shows a reviewer nothing. */
function isPlain(input: object): boolean {
  const values = Object.values((input as { arguments?: object }).arguments ?? {});
  return (
    values.length <= 1 &&
    values.every((value) => typeof value === "string" && !/ && | \| /.test(value))
  );
}
