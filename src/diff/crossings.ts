import type { InputKind } from "../analysis/inputs.js";
import type { Rung } from "../analysis/ladder.js";
import type { Solver } from "../analysis/solver.js";
import { align } from "./align.js";
import type { Comparison } from "./types.js";

/** For one changed rule and one other outcome, more examples would only repeat the point. */
const isEnough = (inputs: object[]) => inputs.filter(isPlain).length >= 5 || inputs.length >= 40;

export interface Crossings {
  inputs: object[];
  /** `open` has the other side's actions, if a change to each would settle the matter. */
  unknown: (Comparison["unknown"][number] & { open?: string[] })[];
}

/**
 * Finds inputs whose outcome differs between two ladders. If both winners were aligned rungs they
 * would be the same one, so only the other rungs need a look.
 */
export function crossings(
  before: Rung[],
  after: Rung[],
  kind: InputKind,
  solver: Solver,
): Crossings {
  const pairs = align(before, after);
  const result: Crossings = { inputs: [], unknown: [] };
  const sides = [
    ["after", after, before],
    ["before", before, after],
  ] as const;
  for (const [side, own, other] of sides) {
    const positions = new Map(other.map((rung, at) => [rung, at]));
    // The default and the edited rules make the most telling examples.
    const rank = (rung: Rung) => (!pairs.has(rung) ? 0 : rung.ruleIndex === null ? 1 : 2);
    const rivals = other.toSorted((a, b) => rank(a) - rank(b));

    own.forEach((rung, at) => {
      if (pairs.has(rung)) return;
      const earlier = solver.budget.isSpent ? [] : own.slice(0, at);
      const beaten = new Set(earlier.map((one) => pairs.get(one)));
      const found = new Map<string, object[]>();
      const doubts = new Set<string>();
      for (const rival of rivals) {
        const inputs = found.get(rival.outcome) ?? [];
        const isDone = (side === "before" && !pairs.has(rival)) || isEnough(inputs);
        if (rival.outcome === rung.outcome || beaten.has(rival) || isDone) continue;
        if (solver.budget.isSpent) {
          doubts.add("any");
          break;
        }
        const answer = solver.solve(
          kind,
          [rung, rival],
          [...earlier, ...other.slice(0, positions.get(rival))],
        );
        if (answer.kind === "unknown") doubts.add(rival.outcome);
        if (answer.kind === "input") found.set(rival.outcome, [...inputs, answer.input]);
      }
      for (const inputs of found.values()) {
        result.inputs.push(...(inputs.some(isPlain) ? inputs.filter(isPlain) : inputs.slice(0, 1)));
      }
      if ([...doubts].some((outcome) => !found.has(outcome)))
        result.unknown.push({ side, ruleIndex: rung.ruleIndex });
    });
  }
  return result;
}

/** A call can meet any two rules by having arguments for both, which shows a reviewer nothing. */
function isPlain(input: object): boolean {
  const values = Object.values((input as { arguments?: object }).arguments ?? {});
  return (
    values.length <= 1 &&
    values.every((value) => typeof value === "string" && !/ && | \| /.test(value))
  );
}
