import type { InputKind } from "../../analysis/inputs.js";
import { mayMeet, type Clause } from "../../analysis/clauses.js";
import type { Answer, Claim, Solver } from "../../analysis/solver.js";
import { align } from "./align.js";
import { opposite } from "./edits.js";
import type { Side } from "./types.js";

/** The two sides' lists, for questions about the inputs that they decide differently. */
export class DecisionLists {
  readonly pairs: Map<Clause, Clause>;

  constructor(
    readonly sides: Record<Side, Clause[]>,
    readonly kind: InputKind,
  ) {
    this.pairs = align(sides.before, sides.after);
  }

  /** Without the rows that share no input with the clause, or with `other`. */
  above(side: Side, clause: Clause, other = clause): Clause[] {
    const above = this.sides[side].slice(0, this.sides[side].indexOf(clause));
    return above.filter((one) => mayMeet(one, clause) && mayMeet(one, other));
  }

  /** What it costs to go through the rows of both sides. */
  get cost(): number {
    const rowsOn = (side: Side) => (this.sides[side].at(-2)?.cells ? this.sides[side].length : 0);
    return (rowsOn("before") + rowsOn("after")) / 20;
  }

  /** The other side's clauses that might decide an input of this one in another way. */
  rivalsOf(side: Side, clause: Clause): Clause[] {
    const beaten = new Set(this.above(side, clause).map((one) => this.pairs.get(one)));
    // The default and the edited rules make the most telling examples.
    const rank = (one: Clause) => (!this.pairs.has(one) ? 0 : one.ruleIndex === null ? 1 : 2);
    return this.sides[opposite(side)]
      .filter(
        (rival) => mayMeet(rival, clause) && rival.outcome !== clause.outcome && !beaten.has(rival),
      )
      .sort((a, b) => rank(a) - rank(b));
  }

  /** Finds an input that meets the claims, and gets past what is above the clause to its rival. */
  meet(
    solver: Solver,
    side: Side,
    clause: Clause,
    rival: Clause,
    holding: Claim[],
    failing: Claim[] = [],
  ): Answer<Claim> {
    const above = [
      ...this.above(side, clause, rival),
      ...this.above(opposite(side), rival, clause),
    ];
    solver.budget.note(this.cost);
    return solver.solve(this.kind, [...holding, rival], [...failing, ...above]);
  }
}
