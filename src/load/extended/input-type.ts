// From `input_schema` to the type of the inputs that pass it.
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { jsonText, quoted } from "../../diagnostics/wording.js";
import type { FieldSchema, InputSchema } from "../../policy/rulebook.js";
import {
  admits,
  optional,
  UNKNOWN,
  unionOf,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";

/** A field, as the dotted paths and the nested `properties` have declared it so far. */
interface Declared {
  schema?: FieldSchema;
  at: ValuePath;
  isRequired: boolean;
  fields: Map<string, Declared>;
}

/** The keys that only one type takes. */
const TYPE_OF_KEY = { items: "array", properties: "object", required: "object" } as const;

export function typeOfInputs(schema: InputSchema, problems: Problem[]): ObjectType {
  return typeOf(
    rootOf({ type: "object", ...schema }, ["input_schema"], problems),
    problems,
  ) as ObjectType;
}

function rootOf(schema: FieldSchema, at: ValuePath, problems: Problem[]): Declared {
  const root: Declared = { at, isRequired: true, fields: new Map() };
  declare(root, schema, at, problems);
  return root;
}

function declare(field: Declared, schema: FieldSchema, at: ValuePath, problems: Problem[]): void {
  if (field.schema)
    problems.push({
      code: "duplicate-key",
      message: "this field is declared twice",
      at,
      inKey: true,
    });
  Object.assign(field, { schema, at });
  for (const [key, type] of Object.entries(TYPE_OF_KEY)) {
    if (key in schema && schema.type !== type)
      problems.push({
        code: "unknown-key",
        message: `only the type ${quoted(type)} takes ${quoted(key)}`,
        at: [...at, key],
        inKey: true,
      });
  }
  for (const [path, inner] of Object.entries(schema.properties ?? {})) {
    const place = [...at, "properties", path];
    if (path.includes(".") && at.length > 1)
      problems.push({
        code: "invalid-value",
        message: "only the outermost `properties` take dotted paths",
        at: place,
        inKey: true,
      });
    declare(fieldsAlong(field, path, place).at(-1) as Declared, inner, place, problems);
  }
  schema.required?.forEach((path, index) => {
    for (const one of fieldsAlong(field, path, [...at, "required", index])) one.isRequired = true;
  });
}

function fieldsAlong(outer: Declared, path: string, at: ValuePath): Declared[] {
  let { fields } = outer;
  return path.split(".").map((key) => {
    const field = fields.get(key) ?? { at, isRequired: false, fields: new Map<string, Declared>() };
    fields.set(key, field);
    ({ fields } = field);
    return field;
  });
}

function typeOf({ schema, at, fields }: Declared, problems: Problem[]): ValueType {
  const refuse = (message: string, place = at) =>
    problems.push({ code: "invalid-value", message, at: place, inKey: true });
  const { type = fields.size > 0 ? "object" : undefined, items, enum: choices } = schema ?? {};
  if (choices && (type === "array" || type === "object"))
    refuse("only single values can be listed", [...at, "enum"]);
  if (fields.size > 0 && type !== "object" && !schema?.properties && !schema?.required)
    refuse(`this field has others inside it, so its type must be \`object\``);
  if (type === "array")
    return {
      kind: "list",
      of: items ? typeOf(rootOf(items, [...at, "items"], problems), problems) : UNKNOWN,
    };
  if (type === "object") {
    const entries = [...fields].map(([key, field]) => {
      // Every object inherits these, so an expression would reach what is no input.
      if (key in Object.prototype || key === "")
        refuse(`${quoted(key)} cannot be the name of a field`, field.at);
      const inner = typeOf(field, problems);
      return [key, field.isRequired ? inner : optional(inner)] as const;
    });
    return { kind: "object", fields: Object.fromEntries(entries) };
  }
  const plain: ValueType = type ? { kind: type } : UNKNOWN;
  choices?.forEach((value, index) => {
    if (admits(plain, value)) return;
    const message = `${quoted(jsonText(value))} is not of the type ${quoted(type)}`;
    const hint = type === "string" ? "quote a value to make it a text" : undefined;
    problems.push({ code: "invalid-value", message, at: [...at, "enum", index], hint });
  });
  return choices ? unionOf(choices.map((value) => ({ kind: "literal", value }))) : plain;
}
