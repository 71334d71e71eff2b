import type { Condition } from "./condition.js";
import type { Fact } from "./fact.js";

export const ALWAYS: Condition = { kind: "all", of: [] };
export const NEVER: Condition = { kind: "any", of: [] };

export const isAlways = (condition: Condition): boolean =>
  condition.kind === "all" && condition.of.length === 0;
export const isNever = (condition: Condition): boolean =>
  condition.kind === "any" && condition.of.length === 0;

export const conjunctsOf = (condition: Condition): Condition[] =>
  condition.kind === "all" ? condition.of : [condition];
export const alternativesOf = (condition: Condition): Condition[] =>
  condition.kind === "any" ? condition.of : [condition];

// These constructors keep conditions flat and fold constants, so that no pass has to.

export function all(conditions: Condition[]): Condition {
  const of = conditions.flatMap(conjunctsOf);
  return of.some(isNever) ? NEVER : joined("all", of);
}

export function any(conditions: Condition[]): Condition {
  const of = conditions.flatMap(alternativesOf);
  return of.some(isAlways) ? ALWAYS : joined("any", of);
}

function joined(kind: "all" | "any", of: Condition[]): Condition {
  return of.length === 1 && of[0] ? of[0] : { kind, of };
}

export function not(condition: Condition): Condition {
  if (isAlways(condition)) return NEVER;
  if (isNever(condition)) return ALWAYS;
  return condition.kind === "not" ? condition.of : { kind: "not", of: condition };
}

export function some(fact: Fact, where: Condition): Condition {
  if (isNever(where)) return NEVER;
  return isAlways(where) && hasOneValue(fact) ? ALWAYS : { kind: "some", fact, where };
}

const SINGLE_FACTS = [
  "tool",
  "platform",
  "host",
  "port",
  "scheme",
  "field",
  "computed",
  "free",
  "command",
  "exception",
  "sort",
  "kind",
  "role",
  "access",
  "effect",
  "breadth",
  "caselessPaths",
  "contextState",
];

export function hasOneValue(fact: Fact): boolean {
  return SINGLE_FACTS.includes(fact.name);
}

/** Rebuilds a condition from the leaves up, passing each node through `change`. */
export function rewrite(condition: Condition, change: (node: Condition) => Condition): Condition {
  const inner = (child: Condition) => rewrite(child, change);
  switch (condition.kind) {
    case "all":
      return change(all(condition.of.map(inner)));
    case "any":
      return change(any(condition.of.map(inner)));
    case "not":
      return change(not(inner(condition.of)));
    case "some":
      return change(some(condition.fact, inner(condition.where)));
    default:
      return change(condition);
  }
}

/** Equal for conditions that are written the same. `JSON.stringify` alone would drop `-0`'s sign. */
export function identityOf(condition: Condition): string {
  return JSON.stringify(condition, (_, value: unknown) => (Object.is(value, -0) ? [0] : value));
}
