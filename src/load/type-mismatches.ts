// Nothing is coerced, so a rulebook's test with a value of the wrong type is legal and has one answer.
import { isObject } from "../../templates/values.js";
import type { Problem } from "../diagnostics/problem.js";
import { jsonText, quoted } from "../diagnostics/wording.js";
import type { FieldType, Json, Leaf } from "../policy/rulebook.js";
import { ORDERINGS, type Operator } from "../policy/rulebook.js";

type Slip = Pick<Problem, "message" | "at" | "hint">;

const TYPE_NAMES: Record<FieldType, string> = {
  string: "a text",
  number: "a number",
  integer: "an integer",
  boolean: "a boolean",
  null: "null",
  array: "a list",
  object: "an object",
};

/** What is wrong with the types in a test. Each path starts at the test. */
export function typeMismatches(
  leaf: Leaf,
  declared: (field: string) => FieldType | undefined,
): Problem[] {
  const type = declared(leaf.field);
  const slip =
    pathSlip(leaf, declared) ?? valueSlip(leaf) ?? fieldSlip(leaf, type) ?? entrySlip(leaf, type);
  return slip ? [{ code: "type-mismatch", severity: "warning", ...slip }] : [];
}

function pathSlip(
  { field }: Leaf,
  declared: (field: string) => FieldType | undefined,
): Slip | undefined {
  for (const { index } of field.matchAll(/\./g)) {
    const outer = field.slice(0, index);
    const type = declared(outer) ?? "object";
    if (type === "object") continue;
    const message = `${declaration(outer, type)}, so ${quoted(field)} is always missing`;
    return { message, at: ["field"], hint: "a field's path goes only through objects" };
  }
  return undefined;
}

/** A value that the operator cannot use, whatever the field holds. */
function valueSlip({ operator, value }: Leaf): Slip | undefined {
  if (operator === "exists" || operator === "not_exists") return undefined;
  const slip = (cause: string, effect: string, hint: string): Slip => ({
    message: `${quoted(operator)} ${cause}, so this test ${effect}`,
    at: [value === undefined ? "operator" : "value"],
    hint,
  });
  const effect = operator === "not_in" ? "never holds" : withoutMatch(operator);
  if (value === undefined) return slip("has no `value`", effect, "give it one");
  const given = TYPE_NAMES[typeOf(value)];
  if (operator === "in" || operator === "not_in") {
    if (Array.isArray(value)) return undefined;
    return slip(`takes a list, not ${given}`, effect, "put the values in `[` and `]`");
  }
  if (ORDERINGS.includes(operator)) {
    if (typeof value === "number") return undefined;
    return slip(`takes only numbers, not ${given}`, effect, numberHint(value));
  }
  if (!isCollection(value)) return undefined;
  const hint = isObject(value)
    ? NO_SECOND_FIELD
    : operator === "eq" || operator === "neq"
      ? `write ${operator === "eq" ? "`in`" : "`not_in`"}`
      : "write a test for each entry, under `any` or `all`";
  return slip(`takes a single value, not ${given}`, effect, hint);
}

const NO_SECOND_FIELD =
  "a value is a constant, and cannot name a field: with `schema_version: policyc_rulebook_v1`, a condition can be an expression";

function numberHint(value: Json): string {
  if (isObject(value)) return NO_SECOND_FIELD;
  if (typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value))
    return "give the date as a number, such as 20260131, here and in the inputs";
  return "write digits, with no quotes, unit or separator of thousands";
}

/** An operator that cannot be used on the field's declared type. */
function fieldSlip({ field, operator }: Leaf, type: FieldType | undefined): Slip | undefined {
  const usable = typesFor(operator);
  if (!type || !usable || usable.includes(type)) return undefined;
  return {
    message: `${declaration(field, type)}, so ${quoted(operator)} ${withoutMatch(operator)}`,
    at: ["operator"],
    hint:
      type === "array" && !ORDERINGS.includes(operator)
        ? "look into a list with `contains` or `not_contains`"
        : "change the operator, or the type in `input_schema`",
  };
}

function typesFor(operator: Operator): FieldType[] | undefined {
  if (operator === "exists" || operator === "not_exists") return undefined;
  if (operator === "contains" || operator === "not_contains") return ["array", "string"];
  if (ORDERINGS.includes(operator)) return ["number", "integer"];
  return ["string", "number", "integer", "boolean", "null"];
}

/** A value, or the first entry of a list, that the field can never be the same as. */
function entrySlip(
  { field, operator, value }: Leaf,
  type: FieldType | undefined,
): Slip | undefined {
  if (!typesFor(operator) || ORDERINGS.includes(operator)) return undefined;
  const values = Array.isArray(value) ? value : [value as Json];
  const fits = (one: Json) =>
    !type ||
    type === "array" ||
    type === typeOf(one) ||
    (type === "integer" && Number.isInteger(one));
  const [first, ...others] = [...values.entries()].filter(
    ([, one]) => isCollection(one) || !fits(one),
  );
  if (!first) return undefined;
  const [index, one] = first;
  const shown = `${quoted(jsonText(one))}${others.length > 0 ? ` and ${others.length} more` : ""}`;
  const at = ["value", index];
  if (!type || isCollection(one)) {
    const message = `nothing is the same as ${TYPE_NAMES[typeOf(one)]}, so ${shown} can never match`;
    return { message, at, hint: "list single values" };
  }
  const hint =
    type === "string" && one !== null
      ? "quote a value to make it a text"
      : "change the value, or the type in `input_schema`";
  return { message: `${declaration(field, type)}, so ${shown} can never match`, at, hint };
}

function withoutMatch(operator: Operator): string {
  const isNegative = operator === "neq" || operator.startsWith("not_");
  return isNegative ? "holds for any value of the field" : "never holds";
}

const declaration = (field: string, type: FieldType) =>
  `${quoted(field)} is declared as ${TYPE_NAMES[type]}`;

const isCollection = (value: Json) => typeof value === "object" && value !== null;

function typeOf(value: Json): FieldType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as FieldType);
}
