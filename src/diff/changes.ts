import type { InputKind } from "../analysis/inputs.js";
import { severityOf } from "../analysis/severity.js";
import { deciderOf } from "../interpreter/interpreter.js";
import type { Policy } from "../policy/policy.js";
import type { AnyDecision, Change } from "./types.js";

/** What a diff compares: a call's action, or a rulebook's status and outcome. */
export function outcomeOf(decision: AnyDecision): string {
  if (!("status" in decision)) return decision.action;
  const { status, verdict, action, reason_code } = decision;
  return status === "ok" ? `${decision.decision} (${verdict}, ${action}, ${reason_code})` : status;
}

export function winnerOf(decision: AnyDecision): string {
  return `${outcomeOf(decision)} ${"status" in decision ? decision.matched_rule_id : decision.ruleIndex}`;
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
    const rise = severityOf(after) - severityOf(before);
    return {
      input,
      before,
      after,
      direction: rise < 0 ? "loosens" : rise > 0 ? "tightens" : "changes",
    };
  };
}

export function inReviewOrder<C extends Change>(changes: C[]): C[] {
  const rank = ({ direction }: Change) => ["loosens", "tightens", "changes"].indexOf(direction);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
