import type { FieldType, Rulebook } from "../../policy/rulebook.js";

export function schemaFields({
  input_schema: { required = [], properties = {} } = {},
}: Rulebook): string[] {
  return [...required, ...Object.keys(properties)];
}

export function typeOf(
  { input_schema: { properties = {} } = {} }: Rulebook,
  field: string,
): FieldType | undefined {
  return Object.hasOwn(properties, field) ? properties[field]?.type : undefined;
}

export function isRequired({ input_schema }: Rulebook, field: string): boolean {
  return input_schema?.required?.includes(field) ?? false;
}
