import type { Verdict } from "../../templates/rules/api.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import type { Dimension } from "./match.js";

export function firstMatch(
  { rules }: RulePolicy,
  dimensionsOf: (rule: Rule) => Dimension[],
): Verdict {
  const matches = (rule: Rule) => rule.enabled && dimensionsOf(rule).every(([, holds]) => holds());
  const ruleIndex = rules.findIndex(matches);
  const rule = rules[ruleIndex];
  if (!rule) return { action: "passthrough", reason: null, ruleIndex: null };
  const { action, reason, tags, source } = rule;
  return { action, reason, ruleIndex, tags: [...tags], source };
}
