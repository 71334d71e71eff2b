import type { MatchedRule, Passthrough } from "./api.js";

export const PASSTHROUGH: Passthrough = /* @__PURE__ */ Object.freeze({
  action: "passthrough",
  reason: null,
  ruleIndex: null,
});

/** A rule as written. It names its file only if that is not the previous rule's. */
export interface WrittenRule {
  readonly action: MatchedRule["action"];
  /** Left out where the rule's name is its reason. */
  readonly reason?: string;
  readonly tags?: readonly string[];
  readonly source?: string;
  /** In hardened mode: it has `argv`, or `params` on a command. */
  readonly namesCommands?: true;
  /** In hardened mode: it has `paths`. */
  readonly namesPaths?: true;
}

/** Rules are numbered here, not in the text, so that adding one changes no other's lines. */
export function numbered<Name extends string>(
  rules: Record<Name, WrittenRule>,
): Record<Name, MatchedRule> {
  let source = "";
  const entries = Object.entries<WrittenRule>(rules).map(([name, rule], ruleIndex) => [
    name,
    frozenDecision(rule, name, ruleIndex, (source = rule.source ?? source)),
  ]);
  return Object.fromEntries(entries) as Record<Name, MatchedRule>;
}

export function frozenDecision(
  { action, tags = [], ...more }: WrittenRule,
  reason: string,
  ruleIndex: number,
  source: string,
): MatchedRule {
  return Object.freeze({ action, reason, ruleIndex, tags: Object.freeze(tags), source, ...more });
}
