import type { FieldSchema, FieldType, InputSchema } from "../policy/rulebook.js";
import { read } from "./conditions.js";
import { isRecord } from "./json.js";

export interface SchemaFaults {
  missing_fields: string[];
  invalid_fields: string[];
}

export function schemaFaults(
  { required = [], properties = {} }: InputSchema,
  inputs: unknown,
): SchemaFaults {
  return {
    missing_fields: required.filter((field) => read(inputs, field) === undefined),
    invalid_fields: Object.entries(properties).flatMap(([field, schema]) => {
      const value = read(inputs, field);
      return value === undefined || meets(value, schema) ? [] : field;
    }),
  };
}

export function hasFaults({ missing_fields, invalid_fields }: SchemaFaults): boolean {
  return missing_fields.length > 0 || invalid_fields.length > 0;
}

export function meets(value: unknown, schema: FieldSchema): boolean {
  const { type, items, enum: choices } = schema;
  if (!isOfType(value, type) || choices?.some((choice) => choice === value) === false) return false;
  if (items) return (value as unknown[]).every((item) => meets(item, items));
  return !hasFaults(schemaFaults(schema, value));
}

export function isOfType(value: unknown, type: FieldType): boolean {
  if (type === "array") return Array.isArray(value);
  if (type === "object") return isRecord(value);
  if (type === "number") return Number.isFinite(value);
  if (type === "integer") return Number.isInteger(value);
  return type === "null" ? value === null : typeof value === type;
}
