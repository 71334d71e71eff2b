import type { Operator } from "../../templates/rulebook/checks.js";
import type { FieldSchema, InputSchema } from "../../templates/rulebook/input-schema.js";
import type { EXTENDED_FORMAT, Extension, WrittenExpression } from "./extended.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface RulebookPolicy {
  kind: "rulebook";
  /** The file's name without folders. */
  source: string;
  /** One in Decide's format is as written, with no defaults added, because its hash is part of every record. */
  rulebook: Rulebook;
}

export interface Rulebook {
  schema_version: "rulebook_v1" | typeof EXTENDED_FORMAT;
  rulebook_id: string;
  version: string;
  input_schema?: InputSchema;
  rules: RulebookRule[];
  default_outcome: Outcome;
  extension?: Extension;
}

export type FieldType = FieldSchema["type"];

export interface RulebookRule {
  rule_id: string;
  priority?: number;
  condition: RulebookCondition;
  outcome: Outcome;
}

export interface Outcome {
  decision: "yes" | "no" | "review";
  verdict: string;
  action: string;
  reason_code: string;
  /** Only in an extended rulebook. */
  data?: Record<string, Json | undefined>;
}

export type RulebookCondition =
  { all: RulebookCondition[] } | { any: RulebookCondition[] } | { not: RulebookCondition } | Test;

export type Test = Leaf | WrittenExpression;

export interface Leaf {
  field: string;
  operator: Operator;
  value?: Json;
}

export type { FieldSchema, InputSchema, Operator };

/** The operators that compare numbers by size. */
export const ORDERINGS: Operator[] = ["gt", "gte", "lt", "lte"];

type Path = readonly (string | number)[];

/** The tests of a condition, each with the keys that lead to it from `at`. */
export function placedTests(node: RulebookCondition, at: Path = []): [Test, Path][] {
  if ("field" in node || "expression" in node) return [[node, at]];
  if ("not" in node) return placedTests(node.not, [...at, "not"]);
  const [key, parts] = "all" in node ? ["all", node.all] : ["any", node.any];
  return parts.flatMap((part, index) => placedTests(part, [...at, key, index]));
}

/** Those tests that are in Decide's operators. */
export function placedLeaves(node: RulebookCondition, at: Path): [Leaf, Path][] {
  return placedTests(node, at).filter((placed): placed is [Leaf, Path] => "field" in placed[0]);
}

export function leavesIn(node: RulebookCondition): Leaf[] {
  return placedLeaves(node, []).map(([leaf]) => leaf);
}

export function expressionsIn(node: RulebookCondition): WrittenExpression[] {
  return placedTests(node).flatMap(([test]) => ("expression" in test ? test : []));
}
