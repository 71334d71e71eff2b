import type { Condition, Scalar } from "../ir/condition.js";
import { all, ALWAYS, any, NEVER, not, some } from "../ir/logic.js";
import type { Json, Leaf, Rulebook, RulebookCondition, Test } from "../policy/rulebook.js";

export const EXISTS: Condition = { kind: "exists" };
const COMPARISONS = { gt: ">", gte: ">=", lt: "<", lte: "<=" } as const;

/** For Decide's own format, which has no expressions. */
export function lowerCondition(condition: RulebookCondition): Condition {
  return lowerTests(condition, (test) => lowerLeaf(test as Leaf));
}

export function lowerTests(
  condition: RulebookCondition,
  lowerTest: (test: Test) => Condition,
): Condition {
  const inner = (part: RulebookCondition) => lowerTests(part, lowerTest);
  if ("all" in condition) return all(condition.all.map(inner));
  if ("any" in condition) return any(condition.any.map(inner));
  return "not" in condition ? not(inner(condition.not)) : lowerTest(condition);
}

export function lowerLeaf(leaf: Leaf): Condition {
  return some({ name: "field", key: leaf.field }, testOf(leaf));
}

/** When inputs fail a schema. A missing field has no type, so one test serves for a typed, required one. */
export function schemaFault({
  required = [],
  properties = {},
}: NonNullable<Rulebook["input_schema"]>): Condition {
  const isRequired = new Set(required);
  const fault = (key: string, where: Condition) => some({ name: "field", key }, where);
  return any([
    ...required
      .filter((key) => !Object.hasOwn(properties, key))
      .map((key) => fault(key, not(EXISTS))),
    ...Object.entries(properties).map(([key, { type }]) =>
      fault(key, all([isRequired.has(key) ? ALWAYS : EXISTS, not({ kind: "hasType", type })])),
    ),
  ]);
}

/** Positive tests fail on a missing field by themselves; negated ones must ask. */
export function testOf({ operator, value }: Leaf): Condition {
  switch (operator) {
    case "exists":
      return EXISTS;
    case "not_exists":
      return not(EXISTS);
    case "eq":
      return sameAsOneOf([value]);
    case "neq":
      return all([EXISTS, not(sameAsOneOf([value]))]);
    case "in":
      return Array.isArray(value) ? sameAsOneOf(value) : NEVER;
    case "not_in":
      return Array.isArray(value) ? all([EXISTS, not(sameAsOneOf(value))]) : NEVER;
    case "contains":
      return contains(value);
    case "not_contains":
      return all([EXISTS, not(contains(value))]);
    default:
      return typeof value === "number"
        ? { kind: "compare", operator: COMPARISONS[operator], value }
        : NEVER;
  }
}

/** A list, an object or a value left out is the same as nothing. */
function isScalar(value: Json | undefined): value is Scalar {
  return value === null || (value !== undefined && typeof value !== "object");
}

function sameAsOneOf(entries: (Json | undefined)[]): Condition {
  const values = entries.filter(isScalar);
  return values.length > 0 ? { kind: "sameAsOneOf", values } : NEVER;
}

function contains(value: Json | undefined): Condition {
  return isScalar(value) ? { kind: "contains", value } : NEVER;
}
