import type { RulebookDecision } from "../policy/module.js";
import type { FieldType, Leaf, Rulebook } from "../policy/rulebook.js";
import type { RulebookCondition, RulebookRule } from "../policy/rulebook.js";
import { isRecord, own } from "./json.js";

export function decideByRulebook(rulebook: Rulebook, inputs: unknown): RulebookDecision {
  const { required = [], properties = {} } = rulebook.input_schema ?? {};
  const missing_fields = required.filter((field) => read(inputs, field) === undefined);
  const invalid_fields = Object.entries(properties).flatMap(([field, { type }]) => {
    const value = read(inputs, field);
    return value === undefined || isOfType(value, type) ? [] : field;
  });
  if (missing_fields.length > 0 || invalid_fields.length > 0) {
    return {
      status: "needs_input",
      decision: "review",
      verdict: "NEEDS_INPUT",
      action: "collect_required_input",
      reason_code: "INPUT_SCHEMA_FAILED",
      matched_rule_id: null,
      missing_fields,
      invalid_fields,
    };
  }
  const rule = inTriedOrder(rulebook).find(({ condition }) => holds(condition, inputs));
  const { decision, verdict, action, reason_code } = rule?.outcome ?? rulebook.default_outcome;
  const matched_rule_id = rule?.rule_id ?? null;
  return { status: "ok", decision, verdict, action, reason_code, matched_rule_id };
}

export const ENGLISH = new Intl.Collator("en");

export function inTriedOrder({ rules }: Rulebook): RulebookRule[] {
  return rules.toSorted(
    (a, b) => (b.priority ?? 0) - (a.priority ?? 0) || ENGLISH.compare(a.rule_id, b.rule_id),
  );
}

export function read(inputs: unknown, field: string): unknown {
  return field.split(".").reduce(own, inputs);
}

export function isOfType(value: unknown, type: FieldType): boolean {
  if (type === "array") return Array.isArray(value);
  if (type === "object") return isRecord(value);
  if (type === "number") return Number.isFinite(value);
  if (type === "integer") return Number.isInteger(value);
  return type === "null" ? value === null : typeof value === type;
}

export function holds(condition: RulebookCondition, inputs: unknown): boolean {
  if ("all" in condition) return condition.all.every((child) => holds(child, inputs));
  if ("any" in condition) return condition.any.some((child) => holds(child, inputs));
  if ("not" in condition) return !holds(condition.not, inputs);
  return passes(condition, read(inputs, condition.field));
}

export function passes({ operator, value }: Leaf, actual: unknown): boolean {
  if (actual === undefined) return operator === "not_exists";
  const areNumbers = typeof actual === "number" && typeof value === "number";
  switch (operator) {
    case "exists":
      return true;
    case "not_exists":
      return false;
    case "eq":
      return isSame(actual, value);
    case "neq":
      return !isSame(actual, value);
    case "gt":
      return areNumbers && actual > value;
    case "gte":
      return areNumbers && actual >= value;
    case "lt":
      return areNumbers && actual < value;
    case "lte":
      return areNumbers && actual <= value;
    case "in":
      return Array.isArray(value) && value.some((entry) => isSame(actual, entry));
    case "not_in":
      return Array.isArray(value) && !value.some((entry) => isSame(actual, entry));
    case "contains":
      return contains(actual, value);
    case "not_contains":
      return !contains(actual, value);
  }
}

function isSame(a: unknown, b: unknown): boolean {
  return a !== undefined && (a === null || typeof a !== "object") && Object.is(a, b);
}

function contains(actual: unknown, value: unknown): boolean {
  if (Array.isArray(actual)) return actual.some((entry) => isSame(entry, value));
  return typeof actual === "string" && typeof value === "string" && actual.includes(value);
}

export function leavesIn(condition: RulebookCondition): Leaf[] {
  if ("field" in condition) return [condition];
  const children = "not" in condition ? [condition.not] : Object.values(condition).flat();
  return children.flatMap(leavesIn);
}
