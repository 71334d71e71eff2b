import type { InputKind } from "../../analysis/inputs.js";
import type { Rung } from "../../analysis/ladder.js";
import type { Answer, Claim, Solver } from "../../analysis/solver.js";
import { align } from "./align.js";
import { opposite, SIDES } from "./edits.js";
import type { Side, Unknown } from "./types.js";

/** For one changed rule and one other action, more calls would only repeat the point. */
const isEnough = (inputs: object[]) => inputs.filter(isPlain).length >= 5 || inputs.length >= 40;

export interface Crossings {
  inputs: object[];
  unknown: (Omit<Unknown, "reason"> & { reason?: Unknown["reason"] })[];
}

/** The two sides' ladders, for questions about the inputs that they decide differently. */
export class Ladders {
  readonly pairs: Map<Rung, Rung>;

  constructor(
    readonly sides: Record<Side, Rung[]>,
    readonly kind: InputKind,
  ) {
    this.pairs = align(sides.before, sides.after);
  }

  above(side: Side, rung: Rung): Rung[] {
    return this.sides[side].slice(0, this.sides[side].indexOf(rung));
  }

  /** The other side's rungs that might decide an input of this one in another way. */
  rivalsOf(side: Side, rung: Rung): Rung[] {
    const beaten = new Set(this.above(side, rung).map((one) => this.pairs.get(one)));
    // The default and the edited rules make the most telling examples.
    const rank = (one: Rung) => (!this.pairs.has(one) ? 0 : one.ruleIndex === null ? 1 : 2);
    return this.sides[opposite(side)]
      .filter((rival) => rival.outcome !== rung.outcome && !beaten.has(rival))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** Finds an input that meets the claims, and gets past what is above the rung to its rival. */
  meet(
    solver: Solver,
    side: Side,
    rung: Rung,
    rival: Rung,
    holding: Claim[],
    failing: Claim[] = [],
  ): Answer<Claim> {
    const above = [...this.above(side, rung), ...this.above(opposite(side), rival)];
    return solver.solve(this.kind, [...holding, rival], [...failing, ...above]);
  }
}

/**
 * Finds inputs whose outcome differs between two ladders, among those that meet `given`. If both
 * winners were aligned rungs they would be the same one, so only the other rungs need a look.
 */
export function crossings(
  before: Rung[],
  after: Rung[],
  kind: InputKind,
  solver: Solver,
  given: Claim[] = [],
): Crossings {
  const ladders = new Ladders({ before, after }, kind);
  const result: Crossings = { inputs: [], unknown: [] };
  for (const side of SIDES.toReversed()) {
    for (const rung of ladders.sides[side].filter((one) => !ladders.pairs.has(one))) {
      const { inputs, reason } = solver.budget.isSpent
        ? { inputs: [], reason: "budget" as const }
        : crossingsAt(ladders, side, rung, solver, given);
      result.inputs.push(...inputs);
      if (reason) result.unknown.push({ side, ruleIndex: rung.ruleIndex, reason });
    }
  }
  return result;
}

function crossingsAt(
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
