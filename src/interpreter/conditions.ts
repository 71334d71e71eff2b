// Whether a rulebook's condition holds.
import type { Leaf, RulebookCondition } from "../policy/rulebook.js";
import { evaluate } from "./extended/expression.js";
import { own } from "./json.js";

export function read(scope: unknown, field: string): unknown {
  return field.includes(".") ? field.split(".").reduce(own, scope) : own(scope, field);
}

/** `scope` has the inputs' fields and, for an extended rulebook, its facts. */
export function holds(
  condition: RulebookCondition,
  scope: unknown,
  onNotFinite?: () => void,
): boolean {
  const inner = (child: RulebookCondition) => holds(child, scope, onNotFinite);
  if ("all" in condition) return condition.all.every(inner);
  if ("any" in condition) return condition.any.some(inner);
  if ("not" in condition) return !inner(condition.not);
  if ("expression" in condition) return evaluate(condition.expression, scope, onNotFinite) === true;
  return passes(condition, read(scope, condition.field));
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
