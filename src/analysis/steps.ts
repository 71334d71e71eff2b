import type { Condition } from "../ir/condition.js";
import { ALWAYS } from "../ir/logic.js";
import { stepCondition } from "../lower/hardened/step.js";
import type { RulePolicy } from "../policy/rule-file.js";

/** For each rule, when it matches a step in hardened mode. `null`, for no rule, always does. */
export function stepConditions(policy: RulePolicy): (ruleIndex: number | null) => Condition {
  const conditions = new Map<number, Condition>();
  return (ruleIndex) => {
    const rule = policy.rules[ruleIndex ?? -1];
    if (!rule || ruleIndex === null) return ALWAYS;
    const condition = conditions.get(ruleIndex) ?? stepCondition(rule, policy);
    conditions.set(ruleIndex, condition);
    return condition;
  };
}
