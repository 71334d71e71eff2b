import { orList } from "../../diagnostics/wording.js";
import type { FieldSchema, FieldType, InputSchema, Rulebook } from "../../policy/rulebook.js";
import { becomes } from "./edits.js";
import { valueWords } from "./words.js";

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

/** What a schema asks of one field, or of each entry of a list. */
interface Demand {
  isRequired: boolean;
  type?: string;
  /** Such as `basic or gold`. */
  choices?: string | undefined;
}

/** By path, where `items[].price` is a field of a list's entries. */
function demandsOf(
  { required = [], properties = {} }: InputSchema = {},
  outer = "",
): Map<string, Demand> {
  const demands = new Map<string, Demand>(
    required.map((key) => [outer + key, { isRequired: true }]),
  );
  const add = (path: string, schema: FieldSchema, isRequired: boolean) => {
    const choices = schema.enum && orList(schema.enum.map(valueWords).sort());
    demands.set(path, { isRequired, type: schema.type, choices });
    if (schema.items) add(`${path}[]`, schema.items, true);
    for (const [inner, demand] of demandsOf(schema, `${path}.`)) demands.set(inner, demand);
  };
  for (const [key, schema] of Object.entries(properties))
    add(outer + key, schema, required.includes(key));
  return demands;
}

export function schemaDifferences(before: Rulebook, after: Rulebook): string[] {
  const [olds, currents] = [demandsOf(before.input_schema), demandsOf(after.input_schema)];
  const wordsOf = ({ isRequired, type, choices }: Demand = { isRequired: false }) =>
    `${isRequired ? "required" : "optional"}${type ? ` (${choices ?? type})` : ""}`;
  return [...new Set([...olds.keys(), ...currents.keys()])].flatMap((field) =>
    becomes(field, wordsOf(olds.get(field)), wordsOf(currents.get(field))),
  );
}

/** What one schema refuses and the other does not ask for. */
export function refusalWords(strict: Rulebook, lax: Rulebook): string {
  const [demands, others] = [[...demandsOf(strict.input_schema)], demandsOf(lax.input_schema)];
  return [
    ...demands
      .filter(
        ([field, { isRequired }]) =>
          isRequired && !field.endsWith("[]") && !others.get(field)?.isRequired,
      )
      .map(([field]) => `${field} is missing`),
    ...demands.flatMap(([field, { type, choices }]) => {
      const other = others.get(field);
      if (choices !== undefined)
        return choices === other?.choices ? [] : `${field} is not ${choices}`;
      return type === undefined || type === other?.type ? [] : `${field} is not of type ${type}`;
    }),
  ].join(", or ");
}
