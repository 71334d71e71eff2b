import { read } from "../../interpreter/conditions.js";
import { meets } from "../../interpreter/input-schema.js";
import type { Condition } from "../../ir/condition.js";
import { all, ALWAYS, any, not, some } from "../../ir/logic.js";
import { EXISTS } from "../../lower/rulebook-condition.js";
import type { FieldSchema, InputSchema } from "../../policy/rulebook.js";
import { equalTo } from "./conditions.js";
import { isTrue } from "./definitions.js";

const fieldIs = (key: string, where: Condition) => some({ name: "field", key }, where);

/** When inputs fail an extended rulebook's schema, or the object at `outer` fails its own. */
export function extendedSchemaFault(
  { required = [], properties = {} }: InputSchema,
  outer?: string,
): Condition {
  const pathOf = (key: string) => (outer === undefined ? key : `${outer}.${key}`);
  const isThere =
    outer === undefined ? ALWAYS : fieldIs(outer, { kind: "hasType", type: "object" });
  return any([
    ...required.map((key) => all([isThere, fieldIs(pathOf(key), not(EXISTS))])),
    ...Object.entries(properties).flatMap(([key, schema]) => faultsAt(pathOf(key), schema)),
  ]);
}

function faultsAt(path: string, schema: FieldSchema): Condition[] {
  const { type, enum: choices, items } = schema;
  const fits: Condition = choices ? equalTo(choices) : { kind: "hasType", type };
  return [
    fieldIs(path, all([EXISTS, not(fits)])),
    extendedSchemaFault(schema, path),
    ...(items ? [faultInEntries(path, items)] : []),
  ];
}

function faultInEntries(path: string, items: FieldSchema): Condition {
  const hasFault = isTrue({
    name: "free",
    key: JSON.stringify([path, items]),
    words: `(${path} has an invalid entry)`,
    type: { kind: "boolean" },
    valueFor: (inputs) => {
      const list = read(inputs, path);
      return Array.isArray(list) && !list.every((entry) => meets(entry, items));
    },
  });
  return all([fieldIs(path, { kind: "hasType", type: "array" }), hasFault]);
}
