// What the inputs of an extended rulebook look like, for building examples.
import { isDeepStrictEqual } from "node:util";
import type { Condition } from "../../ir/condition.js";
import { nodesOf, type Expression } from "../../policy/expression.js";
import type { Extension } from "../../policy/extended.js";
import { expressionsIn, type Rulebook } from "../../policy/rulebook.js";
import type { Table } from "../../policy/table.js";
import {
  isOnly,
  isOptional,
  membersOf,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import { leavesOf } from "../formula.js";

export interface InputSpace {
  /** What a claim takes for granted: that the inputs pass the schema. */
  premises: Condition[];
  type: ObjectType;
  /** The texts and numbers that the expressions and constants name, and the dates that tables give. */
  named: unknown[];
  /** The keys whose values are taken for dates. */
  dateKeys: Set<string>;
  /** Those of facts, which the interpreter goes through for each input. */
  tables: Table[];
}

export const SAMPLE_DATE = "2026-01-01";

export function inputSpaceOf(rulebook: Rulebook, premises: Condition[]): InputSpace {
  const { inputs, facts, table } = rulebook.extension as Extension;
  const nodes = [
    ...facts.flatMap((fact) => ("expression" in fact ? fact : [])),
    ...(table ? [] : rulebook.rules).flatMap(({ condition }) => expressionsIn(condition)),
  ].flatMap(({ expression }) => nodesOf(expression));
  const tables = facts.flatMap((fact) => ("table" in fact ? fact.table : []));
  const named = [
    ...nodes.flatMap((node) => (node.kind === "literal" ? [node.value] : [])),
    ...facts.flatMap((fact) => ("constant" in fact ? valuesIn(fact.constant) : [])),
    ...tables.flatMap(({ rows }) => rows.flatMap(({ results }) => results.filter(isDate))),
  ];
  const hasDates = named.some(isDate);
  const dates = nodes.flatMap((node): Expression[] =>
    (node.kind === "call" && node.name === "daysBetween") || (hasDates && mayOrderDates(node))
      ? nodesOf(node)
      : [],
  );
  return {
    premises,
    type: inputs,
    named: [...new Set(named)],
    dateKeys: new Set(dates.flatMap((node) => ("name" in node ? node.name : []))),
    tables,
  };
}

export const isDate = (value: unknown): boolean =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value);

/** ISO dates are often compared as texts. */
function mayOrderDates(node: Expression): boolean {
  if (node.kind !== "binary" || !/^[<>]/.test(node.operator)) return false;
  return [node.left, node.right].every((side) =>
    side.kind === "literal" ? isDate(side.value) : isOnly(side.type, "string"),
  );
}

/** The two sides of a diff mostly have the same schema, and then one space does for both. */
export function joinedSpaces(spaces: InputSpace[]): InputSpace[] {
  const [first, ...others] = new Set(spaces);
  if (!first) return [];
  const alike = [first, ...others.filter(({ type }) => isDeepStrictEqual(type, first.type))];
  const joined = {
    ...first,
    named: alike.flatMap(({ named }) => named),
    dateKeys: new Set(alike.flatMap(({ dateKeys }) => [...dateKeys])),
    tables: alike.flatMap(({ tables }) => tables),
  };
  return [joined, ...others.filter((one) => !alike.includes(one))];
}

/** What the premises say of the fields that a formula tests. The rest would only slow the search. */
export function premisesFor(formula: Condition, spaces: InputSpace[]): Condition[] {
  if (spaces.length === 0) return [];
  const tested = new Set(namesTestedIn(formula));
  return spaces
    .flatMap(({ premises }) => premises)
    .filter((premise) => namesTestedIn(premise).some((name) => tested.has(name)));
}

function namesTestedIn(formula: Condition): string[] {
  return leavesOf(formula).flatMap((leaf) =>
    leaf.kind === "some" && leaf.fact.name === "field" ? leaf.fact.key.split(".", 1) : [],
  );
}

/** The single values in a value, however deep. */
export function valuesIn(value: unknown): unknown[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(valuesIn) : [value];
}

/** A plain value of a type, with one entry in each list and no optional field. */
export function sampleOf(type: ValueType, key: string, space: InputSpace): unknown {
  const first = membersOf(type).find(({ kind }) => kind !== "undefined");
  switch (first?.kind) {
    case "literal":
      return first.value;
    case "number":
    case "integer":
      return 1;
    case "boolean":
      return false;
    case "null":
      return null;
    case "list":
      return [sampleOf(first.of, key, space)];
    case "object": {
      const required = Object.entries(first.fields).filter(([, inner]) => !isOptional(inner));
      return Object.fromEntries(
        required.map(([name, inner]) => [name, sampleOf(inner, name, space)]),
      );
    }
    default:
      return space.dateKeys.has(key) ? SAMPLE_DATE : "other";
  }
}
