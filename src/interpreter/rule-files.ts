import type { RuleDecision, RuleModule } from "../policy/module.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import { readCall, readConnection } from "./call.js";
import { callDimensions, connectionDimensions, type Dimension } from "./match.js";

export function interpretRuleFiles(policy: RulePolicy): RuleModule {
  return {
    decide(call) {
      const facts = readCall(call, policy.caseInsensitivePaths);
      return firstMatch(policy, ({ match }) => callDimensions(match, facts, policy));
    },
    decideConnection(target) {
      const facts = readConnection(target);
      return firstMatch(policy, ({ match }) => connectionDimensions(match, facts, policy));
    },
  };
}

export function firstMatch(
  policy: RulePolicy,
  dimensionsOf: (rule: Rule) => Dimension[],
): RuleDecision {
  const matches = (rule: Rule) => rule.enabled && dimensionsOf(rule).every(([, holds]) => holds());
  return decisionAt(policy, policy.rules.findIndex(matches));
}

export function decisionAt({ rules }: RulePolicy, ruleIndex: number): RuleDecision {
  const rule = rules[ruleIndex];
  if (!rule) return { action: "passthrough", reason: null, ruleIndex: null };
  const { action, reason, tags, source } = rule;
  return { action, reason, ruleIndex, tags: [...tags], source };
}
