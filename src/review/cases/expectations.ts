// What a case may expect of a decision.
import { addTo, isObject } from "../../../templates/values.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { orList, quoted } from "../../diagnostics/wording.js";
import { didYouMean } from "../../load/suggest.js";
import { once } from "../../policy/once.js";
import type { Rulebook } from "../../policy/rulebook.js";
import {
  typeOfConstant,
  unionOf,
  UNKNOWN,
  withoutUndefined,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";

const objectOf = (fields: (readonly [string, ValueType])[]): ObjectType => ({
  kind: "object",
  fields: Object.fromEntries(fields),
});

const allOf = (type: ValueType, ...keys: string[]) => keys.map((key) => [key, type] as const);

/** Here and in a rulebook's, the first field is what a bare `expect: value` stands for. */
export const RULE_DECISION = objectOf(
  allOf(UNKNOWN, "action", "reason", "ruleIndex", "tags", "source", "step"),
);

export const decisionTypeOf = once((rulebook: Rulebook): ObjectType => {
  const texts = ["decision", "status", "verdict", "action", "reason_code", "matched_rule_id"];
  const fields = [
    ...allOf({ kind: "string" }, ...texts),
    ...allOf(typeOfConstant([]), "missing_fields", "invalid_fields"),
  ];
  if (!rulebook.extension) return objectOf(fields);
  const facts = objectOf(rulebook.extension.facts.map(({ name, type }) => [name, type]));
  return objectOf([...fields, ["data", dataTypeOf(rulebook)], ["facts", facts]]);
});

function dataTypeOf({ rules, default_outcome }: Rulebook): ObjectType {
  const types = new Map<string, ValueType[]>();
  for (const { data = {} } of [...rules.map(({ outcome }) => outcome), default_outcome])
    for (const [key, value] of Object.entries(data))
      addTo(types, key, typeOfConstant(value ?? null));
  return objectOf([...types].map(([key, all]) => [key, unionOf(all)]));
}

/** A misspelt key that expects nothing would pass for ever. */
export function unknownKeys(
  expect: unknown,
  declared: ValueType,
  at: ValuePath,
  name = "a decision",
): Problem[] {
  const type = withoutUndefined(declared);
  if (!isObject(expect) || type.kind !== "object") return [];
  const known = Object.keys(type.fields);
  return Object.entries(expect).flatMap(([key, inner]): Problem[] => {
    if (known.includes(key))
      return unknownKeys(inner, type.fields[key] as ValueType, [...at, key], quoted(key));
    const hint =
      didYouMean(key, known) ??
      (known.length > 0 ? `it has ${orList(known.map(quoted))}` : undefined);
    const message = `${name} has no ${quoted(key)}`;
    return [{ code: "unknown-key", message, at: [...at, key], inKey: true, hint }];
  });
}
