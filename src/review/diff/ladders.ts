import type { InputKind } from "../../analysis/inputs.js";
import type { Rung } from "../../analysis/ladder.js";
import type { Answer, Claim, Solver } from "../../analysis/solver.js";
import { align } from "./align.js";
import { opposite } from "./edits.js";
import type { Side } from "./types.js";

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
