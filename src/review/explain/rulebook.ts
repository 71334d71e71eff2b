import { decideByRulebook, inTriedOrder } from "../../interpreter/rulebook.js";
import { holds, read } from "../../interpreter/conditions.js";
import { describeCondition } from "../../lower/describe-rulebook-rule.js";
import { leavesIn, type Rulebook, type RulebookCondition } from "../../policy/rulebook.js";
import type { Trace } from "./trace.js";

export function explainRulebook(rulebook: Rulebook, inputs: unknown): Trace {
  const decision = decideByRulebook(rulebook, inputs);
  const ordered = decision.status === "ok" ? inTriedOrder(rulebook) : [];
  const won = ordered.findIndex(({ rule_id }) => rule_id === decision.matched_rule_id);
  const tried = won < 0 ? ordered : ordered.slice(0, won + 1);
  const fields = [
    ...(decision.status === "ok" ? [] : [...decision.missing_fields, ...decision.invalid_fields]),
    ...tried.flatMap(({ condition }) => leavesIn(condition).map(({ field }) => field)),
  ];
  const winner = ordered[won];
  return {
    facts: Object.fromEntries(fields.map((field) => [field, read(inputs, field)])),
    skipped: tried
      .filter((rule) => rule !== winner)
      .map((rule) => ({
        ruleIndex: rulebook.rules.indexOf(rule),
        failed: causesOf(rule.condition, inputs),
      })),
    ruleIndex: winner ? rulebook.rules.indexOf(winner) : null,
  };
}

/** The leaves, or the negations, for which a condition fails. */
function causesOf(condition: RulebookCondition, inputs: unknown): string[] {
  if (holds(condition, inputs)) return [];
  const children =
    "all" in condition ? condition.all : "any" in condition ? condition.any : undefined;
  return children?.flatMap((child) => causesOf(child, inputs)) ?? [describeCondition(condition)];
}
