import type { MatchedRule, Passthrough } from "./api.js";

export const PASSTHROUGH: Passthrough = /* @__PURE__ */ Object.freeze({
  action: "passthrough",
  reason: null,
  ruleIndex: null,
});

/** A rule as written. It names its file only if that is not the previous rule's. */
export type WrittenRule = Pick<MatchedRule, "action" | "reason"> & Partial<MatchedRule>;

/** Rules are numbered here, not in the text, so that adding one changes no other's lines. */
export function numbered<Name extends string>(
  rules: Record<Name, WrittenRule>,
): Record<Name, MatchedRule> {
  let source = "";
  const entries = Object.entries<WrittenRule>(rules).map(([name, rule], ruleIndex) => [
    name,
    frozenDecision(rule, ruleIndex, (source = rule.source ?? source)),
  ]);
  return Object.fromEntries(entries) as Record<Name, MatchedRule>;
}

export function frozenDecision(rule: WrittenRule, ruleIndex: number, source: string): MatchedRule {
  const { action, reason, tags = [] } = rule;
  return Object.freeze({ action, reason, ruleIndex, tags: Object.freeze(tags), source });
}
