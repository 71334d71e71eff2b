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
  /** If it is required: the object that must have it, or an empty text for the inputs. */
  requiredIn?: string;
  type?: string;
  choices?: string[] | undefined;
}

/** By path, where `items[].price` is a field of a list's entries. */
function demandsOf(
  { required = [], properties = {} }: InputSchema = {},
  outer = "",
): Map<string, Demand> {
  const pathOf = (key: string) => (outer ? `${outer}.${key}` : key);
  const demands = new Map<string, Demand>();
  const demand = (path: string, more: Demand) =>
    demands.set(path, { ...more, ...demands.get(path) });
  const add = (path: string, schema: FieldSchema) => {
    demand(path, { type: schema.type, choices: schema.enum?.map(valueWords).sort() });
    if (schema.items) add(`${path}[]`, schema.items);
    for (const [inner, more] of demandsOf(schema, path)) demand(inner, more);
  };
  for (const key of required) demand(pathOf(key), { requiredIn: outer });
  for (const [key, schema] of Object.entries(properties)) add(pathOf(key), schema);
  return demands;
}

export function schemaDifferences(before: Rulebook, after: Rulebook): string[] {
  const [olds, currents] = [demandsOf(before.input_schema), demandsOf(after.input_schema)];
  const wordsOf = ({ requiredIn, type, choices }: Demand = {}) => {
    const need =
      requiredIn === undefined ? "optional" : requiredIn ? `required in ${requiredIn}` : "required";
    return type ? `${need} (${choices ? orList(choices) : type})` : need;
  };
  const entryWords = ({ type = "anything", choices }: Demand = {}) =>
    choices ? orList(choices) : type;
  return [...new Set([...olds.keys(), ...currents.keys()])].flatMap((field) => {
    const words = field.endsWith("[]") ? entryWords : wordsOf;
    return becomes(field, words(olds.get(field)), words(currents.get(field)));
  });
}

/** What one schema refuses and the other does not ask for. */
export function refusalWords(strict: Rulebook, lax: Rulebook): string {
  const [demands, others] = [[...demandsOf(strict.input_schema)], demandsOf(lax.input_schema)];
  return [
    ...demands.flatMap(([field, { requiredIn }]) => {
      if (requiredIn === undefined || requiredIn === others.get(field)?.requiredIn) return [];
      return requiredIn
        ? `${requiredIn} has no ${field.slice(requiredIn.length + 1)}`
        : `${field} is missing`;
    }),
    ...demands.flatMap(([field, { type, choices }]) => {
      const other = others.get(field);
      if (!choices)
        return type === undefined || type === other?.type ? [] : `${field} is not of type ${type}`;
      if (!other?.choices) return `${field} is not ${orList(choices)}`;
      const refused = other.choices.filter((choice) => !choices.includes(choice));
      return refused.length > 0 ? `${field} is ${orList(refused)}` : [];
    }),
  ].join(", or ");
}
