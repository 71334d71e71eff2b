// The slow way through an extended rulebook's schema, for inputs that its quick test does not pass.
import { isObject, ownValue } from "../values.js";
import { ownFields } from "./fields.js";
import { needsInput, type NeedsInput } from "./needs-input.js";
import { hasType } from "./operators.js";

/** Its fields are dotted paths. Those further inside are plain names. */
export interface InputSchema {
  required?: string[];
  properties?: Record<string, FieldSchema>;
}

/** Decide's own format has only `type`. */
export interface FieldSchema extends InputSchema {
  type: "array" | "object" | "number" | "integer" | "string" | "boolean" | "null";
  enum?: (string | number | boolean)[];
  items?: FieldSchema;
}

/** Names the faults. With none, the inputs only inherit fields, or have something else in an object's place. */
export function refuseOrDecide<Answer>(
  schema: InputSchema,
  inputs: unknown,
  depth: number,
  decideValid: (inputs: never) => Answer,
): Answer | NeedsInput {
  const { required = [], properties = {} } = schema;
  const valueAt = (field: string) => field.split(".").reduce(ownValue, inputs);
  const missing = required.filter((field) => valueAt(field) === undefined);
  const invalid = Object.entries(properties).flatMap(([field, inner]) =>
    valueAt(field) === undefined || meetsSchema(valueAt(field), inner) ? [] : field,
  );
  if (missing.length + invalid.length > 0) return needsInput(missing, invalid);
  return decideValid(declaredInputs(schema, inputs, depth) as never);
}

/** A copy that inherits nothing, and lacks whatever else stands in the place of a dotted field's object. */
export function declaredInputs(
  { properties = {} }: InputSchema,
  inputs: unknown,
  depth: number,
): unknown {
  const copy = ownFields(isObject(inputs) ? inputs : {}, depth);
  for (const field of Object.keys(properties)) {
    field
      .split(".")
      .slice(0, -1)
      .reduce<unknown>((outer, key) => {
        if (isObject(outer) && !isObject(outer[key])) Reflect.deleteProperty(outer, key);
        return ownValue(outer, key);
      }, copy);
  }
  return copy;
}

function meetsSchema(value: unknown, schema: FieldSchema): boolean {
  const { type, items, required = [], properties = {} } = schema;
  if (schema.enum) return schema.enum.includes(value as string);
  if (type === "integer") return Number.isInteger(value);
  if (type === "number") return Number.isFinite(value);
  const meetsInner = ([key, inner]: [string, FieldSchema]) =>
    ownValue(value, key) === undefined || meetsSchema(ownValue(value, key), inner);
  return (
    hasType(value, type) &&
    (!items || (value as unknown[]).every((item) => meetsSchema(item, items))) &&
    required.every((key) => ownValue(value, key) !== undefined) &&
    Object.entries(properties).every(meetsInner)
  );
}
