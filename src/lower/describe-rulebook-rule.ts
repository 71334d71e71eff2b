import type { Json, RulebookCondition, RulebookRule } from "../policy/rulebook.js";
import { flowList, wrapped } from "./describe.js";

/** A rule as lines for a comment, with its condition in the rulebook's own operators. */
export function describeRulebookRule({ rule_id, priority, condition }: RulebookRule): string[] {
  const rank = priority === undefined ? "" : ` (priority ${priority})`;
  return wrapped(`${rule_id}${rank}: ${describeCondition(condition)}`);
}

export function describeCondition(condition: RulebookCondition): string {
  if ("all" in condition) return `all(${condition.all.map(describeCondition).join(", ")})`;
  if ("any" in condition) return `any(${condition.any.map(describeCondition).join(", ")})`;
  if ("not" in condition) return `not(${describeCondition(condition.not)})`;
  if ("expression" in condition) return condition.text.trim().replace(/\s*\n\s*/g, " ");
  const { field, operator, value } = condition;
  return value === undefined ? `${field} ${operator}` : `${field} ${operator} ${show(value)}`;
}

function show(value: Json): string {
  if (Array.isArray(value)) return flowList(value, show);
  return Object.is(value, -0) ? "-0" : JSON.stringify(value);
}
