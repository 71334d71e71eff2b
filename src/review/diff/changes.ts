import type { InputKind } from "../../analysis/inputs.js";
import { severityOf } from "../../analysis/severity.js";
import { outcomeOf, type AnyDecision } from "../explain/outcome.js";
import { deciderOf } from "../../interpreter/interpreter.js";
import type { Policy } from "../../policy/policy.js";
import type { Change } from "./types.js";

/** Equal for changes between the same two rules and outcomes, of which one example is enough. */
export function winnersOf({ before, after }: Change): string {
  const winnerOf = (decision: AnyDecision) =>
    `${outcomeOf(decision)} ${"status" in decision ? decision.matched_rule_id : decision.ruleIndex}`;
  return JSON.stringify([before, after].map(winnerOf));
}

/** Asks the interpreter how both policies decide an input, and gives the change if there is one. */
export function changeFinder(
  old: Policy,
  current: Policy,
  kind: InputKind,
): (input: object) => Change | undefined {
  const [decideBefore, decideAfter] = [
    deciderOf(old, kind === "connection"),
    deciderOf(current, kind === "connection"),
  ];
  return (input) => {
    const [before, after] = [decideBefore(input), decideAfter(input)];
    if (outcomeOf(before) === outcomeOf(after)) return undefined;
    return { input, before, after, direction: directionOf(before, after) };
  };
}

export const needsInput = (decision: AnyDecision): boolean =>
  "status" in decision && decision.status === "needs_input";

/** `needs_input` grants nothing, so it is no milder than a `no`, though its decision is `review`. */
function directionOf(before: AnyDecision, after: AnyDecision): Change["direction"] {
  const rise = severityOf(after) - severityOf(before);
  return rise < 0 && !needsInput(after) ? "loosens" : rise > 0 ? "tightens" : "changes";
}

export const DIRECTIONS = ["loosens", "tightens", "changes"] as const;

export function inReviewOrder<C extends Change>(changes: C[]): C[] {
  const rank = ({ direction }: Change) => DIRECTIONS.indexOf(direction);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
