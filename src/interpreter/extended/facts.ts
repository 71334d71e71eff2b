import type { Extension } from "../../policy/extended.js";
import { conditionsOf, resultsOf, type Table } from "../../policy/table.js";
import { withoutUndefined, type ValueType } from "../../policy/value-type.js";
import { holds } from "../conditions.js";
import { isRecord, own } from "../json.js";
import { evaluate } from "./expression.js";

export interface Facts {
  /** The declared fields and the facts, which is all that a condition can name. */
  scope: Record<string, unknown>;
  values: Record<string, unknown>;
  /** For each table, the position of the row that was taken, or -1. */
  rows: Map<Table, number>;
  /** The facts that are numbers and not finite; or, with none, those that compared such a number. */
  notFinite: string[];
}

/** The inputs must have passed the schema. */
export function factsOf({ inputs: type, facts }: Extension, inputs: unknown): Facts {
  const fields = Object.entries(type.fields).map(([key, inner]) => [
    key,
    asDeclared(own(inputs, key), inner),
  ]);
  const scope = Object.fromEntries(fields) as Record<string, unknown>;
  const rows = new Map<Table, number>();
  const comparing = new Set<string>();
  for (const fact of facts) {
    if ("constant" in fact) scope[fact.name] = structuredClone(fact.constant);
    else if ("expression" in fact)
      scope[fact.name] = evaluate(fact.expression, scope, () => comparing.add(fact.name));
    else {
      const at = conditionsOf(fact.table).findIndex((condition) => holds(condition, scope));
      const row = fact.table.rows[at];
      rows.set(fact.table, at);
      scope[fact.name] = row && resultsOf(fact.table, row);
    }
  }
  const names = facts.map(({ name }) => name);
  const numbers = names.filter(
    (name) => typeof scope[name] === "number" && !Number.isFinite(scope[name]),
  );
  const values = Object.fromEntries(names.map((name) => [name, scope[name]]));
  return { scope, values, rows, notFinite: numbers.length > 0 ? numbers : [...comparing] };
}

/** With only `a.b` declared, the schema lets `a` be anything. Unless it is an object, it counts as missing. */
function asDeclared(value: unknown, declared: ValueType): unknown {
  const type = withoutUndefined(declared);
  if (type.kind !== "object") return value;
  if (!isRecord(value)) return undefined;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    if (!Object.hasOwn(type.fields, key) || item === undefined) return [[key, item]];
    const kept = asDeclared(item, type.fields[key] as ValueType);
    return kept === undefined ? [] : [[key, kept]];
  });
  return Object.fromEntries(entries);
}
