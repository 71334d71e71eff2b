import { ownValue } from "../values.js";
import { asNumber, contains } from "./operators.js";

export type Operator =
  | "exists"
  | "not_exists"
  | "eq"
  | "neq"
  | "gt"
  | "gte"
  | "lt"
  | "lte"
  | "in"
  | "not_in"
  | "contains"
  | "not_contains";

/** One leaf of the matched rule's condition, with its own result. */
export interface Check {
  field: string;
  operator: Operator;
  passed: boolean;
}

export type Leaf = readonly [field: string, operator: Operator, value?: unknown];

export function checkOf([field, operator, value]: Leaf, inputs: unknown): Check {
  const actual = field.split(".").reduce(ownValue, inputs);
  const passed = actual === undefined ? operator === "not_exists" : holds(actual, operator, value);
  return { field, operator, passed };
}

function holds(actual: unknown, operator: Operator, value: unknown): boolean {
  const results: Record<Operator, () => boolean> = {
    exists: () => true,
    not_exists: () => false,
    eq: () => Object.is(actual, value),
    neq: () => !Object.is(actual, value),
    gt: () => asNumber(actual) > asNumber(value),
    gte: () => asNumber(actual) >= asNumber(value),
    lt: () => asNumber(actual) < asNumber(value),
    lte: () => asNumber(actual) <= asNumber(value),
    in: () => Array.isArray(value) && contains(value, actual),
    not_in: () => Array.isArray(value) && !contains(value, actual),
    contains: () => value !== undefined && contains(actual, value),
    not_contains: () => value === undefined || !contains(actual, value),
  };
  return results[operator]();
}
