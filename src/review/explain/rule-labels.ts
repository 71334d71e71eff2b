import { onOneLine } from "../../diagnostics/wording.js";
import type { Loaded } from "../../load/load.js";
import type { AnyDecision } from "./outcome.js";

/** The winner's place in written order. */
export function ruleIndexOf({ policy }: Loaded, decision: AnyDecision): number | null {
  if (!("status" in decision)) return decision.ruleIndex;
  const rules = policy.kind === "rulebook" ? policy.rulebook.rules : [];
  const index = rules.findIndex(({ rule_id }) => rule_id === decision.matched_rule_id);
  return index < 0 ? null : index;
}

/** A rule's reason, or a rulebook rule's id. */
export function ruleTitle({ policy }: Loaded, index: number): string {
  return (
    (policy.kind === "rules"
      ? policy.rules[index]?.reason
      : policy.rulebook.rules[index]?.rule_id) ?? ""
  );
}

/** `file:line`. */
export function rulePlace({ origins }: Loaded, index: number): string {
  const origin = origins[index];
  const place = origin?.document.placeOf(origin.at);
  return place ? `${place.path}:${place.line}` : "";
}

export function ruleLabel(loaded: Loaded, index: number | null): string {
  return index === null
    ? "no rule"
    : `${rulePlace(loaded, index)} ${onOneLine(ruleTitle(loaded, index))}`;
}
