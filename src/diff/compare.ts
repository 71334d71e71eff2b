import { isDeepStrictEqual } from "node:util";
import type { InputKind } from "../analysis/inputs.js";
import { ladderOf } from "../analysis/ladder.js";
import { Solver, type Claim } from "../analysis/solver.js";
import type { RuleDecision } from "../policy/module.js";
import type { Policy } from "../policy/policy.js";
import { changeFinder, inReviewOrder, winnersOf } from "./changes.js";
import { crossings, Ladders } from "./crossings.js";
import { hardenedCrossings } from "./hardened.js";
import type { Change, Comparison, Side, Unknown } from "./types.js";

/** Two policies, and what comparing them on one kind of input takes. */
export interface Pair {
  policies: Record<Side, Policy>;
  ladders: Ladders;
  changeFor: (input: object) => Change | undefined;
}

export function pairOf(before: Policy, after: Policy, kind: InputKind): Pair {
  return {
    policies: { before, after },
    ladders: new Ladders({ before: ladderOf(before, kind), after: ladderOf(after, kind) }, kind),
    changeFor: changeFinder(before, after, kind),
  };
}

/** The verdict, with an example for each old and new winner. `given` limits a rulebook's inputs. */
export function compare({ policies, ladders, changeFor }: Pair, given: Claim[] = []): Comparison {
  const [{ before, after }, { kind, sides }] = [policies, ladders];
  const solver = new Solver();
  const isHardened =
    kind === "call" &&
    before.kind === "rules" &&
    after.kind === "rules" &&
    (before.hardened || after.hardened);
  const { inputs, unknown: doubts } = isHardened
    ? hardenedCrossings(before, after, solver)
    : crossings(sides.before, sides.after, kind, solver, given);
  const usualReason = isReadAlike(before, after, kind)
    ? solver.budget.isSpent
      ? "budget"
      : "no-example"
    : "options";

  const changes = new Map<string, Change>();
  const size = "rules" in before ? before.rules.length : 1;
  for (const input of inputs) {
    // Proposals for hardened mode are many, and each costs two runs of the interpreter.
    if (isHardened && solver.budget.isSpent && changes.size > 0) break;
    solver.budget.note(4 * size);
    const change = changeFor(input);
    if (change && !changes.has(winnersOf(change))) changes.set(winnersOf(change), change);
  }
  const unknown = doubts.flatMap(({ side, ruleIndex, open, reason = usualReason }): Unknown[] => {
    const own = [...changes.values()].filter(
      (change) => (change[side] as RuleDecision).ruleIndex === ruleIndex,
    );
    const shown = own.map((change) => change[side === "before" ? "after" : "before"].action);
    return open?.every((action) => shown.includes(action)) ? [] : [{ side, ruleIndex, reason }];
  });
  if (usualReason === "options" && !unknown.some(({ reason }) => reason === "options"))
    unknown.push({ side: "after", ruleIndex: null, reason: "options" });
  return comparisonOf([...changes.values()], unknown);
}

/** Proofs take both sides to find the same facts in an input, which these options put in doubt. */
function isReadAlike(before: Policy, after: Policy, kind: InputKind): boolean {
  if (before.kind !== "rules" || after.kind !== "rules" || kind !== "call") return true;
  return (
    before.hardened === after.hardened &&
    (!after.hardened || isDeepStrictEqual(before.programs, after.programs)) &&
    before.caseInsensitivePaths === after.caseInsensitivePaths
  );
}

export function comparisonOf(changes: Change[], unknown: Unknown[]): Comparison {
  const verdict = changes.length > 0 ? "different" : unknown.length > 0 ? "unknown" : "equivalent";
  return { verdict, changes: inReviewOrder(changes), unknown };
}
