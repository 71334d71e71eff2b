// An extended rulebook as it is written, once it has passed its schema.
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import type { EXTENDED_FORMAT } from "../../policy/extended.js";
import type {
  Json,
  Leaf,
  Rulebook,
  RulebookCondition,
  RulebookRule,
  Test,
} from "../../policy/rulebook.js";

export interface WrittenRulebook extends Omit<Rulebook, "rules" | "extension"> {
  schema_version: typeof EXTENDED_FORMAT;
  facts?: Record<string, Json>;
  rules: WrittenRule[] | { table: string };
}

export interface WrittenRule extends Omit<RulebookRule, "condition"> {
  condition: WrittenCondition;
}

export type WrittenCondition =
  | { all: WrittenCondition[] }
  | { any: WrittenCondition[] }
  | { not: WrittenCondition }
  | Leaf
  | string;

/** The tests of a condition, each with the keys that lead to it from `at`. */
export function writtenTests(node: WrittenCondition, at: ValuePath): [Leaf | string, ValuePath][] {
  if (typeof node === "string" || "field" in node) return [[node, at]];
  if ("not" in node) return writtenTests(node.not, [...at, "not"]);
  const [key, parts] = "all" in node ? ["all", node.all] : ["any", node.any];
  return parts.flatMap((part, index) => writtenTests(part, [...at, key, index]));
}

export function withExpressions(
  node: WrittenCondition,
  testOf: (text: string) => Test,
): RulebookCondition {
  const inner = (part: WrittenCondition) => withExpressions(part, testOf);
  if (typeof node === "string") return testOf(node);
  if ("field" in node) return node;
  if ("not" in node) return { not: inner(node.not) };
  return "all" in node ? { all: node.all.map(inner) } : { any: node.any.map(inner) };
}

/** YAML can write `.inf` and `.nan`. */
export function unwritableNumbers(value: unknown, at: ValuePath = []): Problem[] {
  if (typeof value === "number" && !Number.isFinite(value))
    return [{ code: "invalid-value", message: "JSON cannot hold this number", at }];
  return Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, item]) =>
    unwritableNumbers(item, [...at, Array.isArray(value) ? Number(key) : key]),
  );
}
