import type { RulebookDecision, RuleDecision } from "../../policy/module.js";

export type AnyDecision = RuleDecision | RulebookDecision;

/** A decision in short, and all that a diff compares: a call's action, or a rulebook's status and outcome. */
export function outcomeOf(decision: AnyDecision): string {
  if (!("status" in decision)) return decision.action;
  const { status, verdict, action, reason_code } = decision;
  return status === "ok" ? `${decision.decision} (${verdict}, ${action}, ${reason_code})` : status;
}
