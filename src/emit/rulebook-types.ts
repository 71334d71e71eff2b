import type { RulebookProgram } from "../ir/program.js";
import type { FieldType, Outcome } from "../policy/rulebook.js";
import { identifier, joined, js, lines, propertyKey, type Code } from "./code.js";

interface Shape {
  isRequired: boolean;
  type?: FieldType;
  fields: Map<string, Shape>;
}

const TYPES: Record<FieldType, Code> = {
  array: js`readonly unknown[]`,
  object: js`object`,
  number: js`number`,
  integer: js`number`,
  string: js`string`,
  boolean: js`boolean`,
  null: js`null`,
};

export function rulebookTypes(program: RulebookProgram): Record<string, Code> {
  const shape = shapeOf(program);
  return {
    Inputs: js`/** The facts to decide on: those that \`input_schema\` or a rule names, and any others. */
export type Inputs = ${objectType(shape, openObject)};`,
    ExactInputs: js`/** Only the fields that the rulebook names, so that a misspelt one is a type error. */
export type ExactInputs = ${objectType(shape, exactObject)};`,
    Answer: js`/** A rule's outcome, or the default one. */
export interface Answer {\n${answerFields(program)}\n}`,
    AnswerWith: js`export type AnswerWith<D, V, A, R> = Answer & {
decision: D; verdict: V; action: A; reason_code: R };`,
    Decision: js`/** One member for each outcome, so that a test of one field narrows the others. */
export type Decision = ${joined(outcomeTypes(program), " | ")} | NeedsInput;`,
  };
}

function outcomesOf({ results, defaultOutcome }: RulebookProgram): Outcome[] {
  return [...results.map(({ outcome }) => outcome), defaultOutcome];
}

function outcomeTypes(program: RulebookProgram): Code[] {
  const types = outcomesOf(program).map(
    ({ decision, verdict, action, reason_code }) =>
      js`AnswerWith<${decision}, ${verdict}, ${action}, ${reason_code}>`,
  );
  return [...new Map(types.map((type) => [type.text, type])).values()];
}

function answerFields(program: RulebookProgram): Code {
  const outcomes = outcomesOf(program);
  const union = (values: (string | null)[]) =>
    joined(
      [...new Set(values)].map((value) => js`${value}`),
      " | ",
    );
  const keys = ["decision", "verdict", "action", "reason_code"] as const;
  return lines([
    js`status: "ok";`,
    ...keys.map((key) => js`${identifier(key)}: ${union(outcomes.map((each) => each[key]))};`),
    js`matched_rule_id: ${union([...program.results.map(({ name }) => name), null])};`,
    js`missing_fields?: undefined;`,
    js`invalid_fields?: undefined;`,
  ]);
}

function shapeOf({ required, types, results }: RulebookProgram): Shape {
  const root: Shape = { isRequired: true, fields: new Map() };
  const at = (path: string, isRequired: boolean) =>
    path.split(".").reduce((parent, key) => {
      const shape = parent.fields.get(key) ?? { isRequired, fields: new Map<string, Shape>() };
      parent.fields.set(key, shape);
      return shape;
    }, root);
  for (const field of required) at(field, true);
  for (const { field, type } of types) at(field, false).type = type;
  for (const { field } of results.flatMap(({ leaves }) => leaves)) at(field, false);
  return root;
}

type ObjectStyle = (members: Code) => Code;

const openObject: ObjectStyle = (members) => js`Open<{\n${members}\n}>`;
const exactObject: ObjectStyle = (members) => js`{\n${members}\n}`;

function objectType({ fields }: Shape, style: ObjectStyle): Code {
  // Every object inherits `toString` and its kin, and would not meet another type for them.
  const declared = [...fields].filter(
    ([key, shape]) => shape.isRequired || !(key in Object.prototype),
  );
  const members = declared.map(([key, shape]) => {
    const type = typeOf(shape, style);
    if (shape.isRequired) return js`${propertyKey(key)}: ${type ?? js`unknown`};`;
    return js`${propertyKey(key)}?: ${type ? js`${type} | undefined` : js`unknown`};`;
  });
  return members.length > 0 ? style(lines(members)) : js`object`;
}

function typeOf(shape: Shape, style: ObjectStyle): Code | undefined {
  const isObject = shape.fields.size > 0 && (shape.type ?? "object") === "object";
  return isObject ? objectType(shape, style) : shape.type && TYPES[shape.type];
}
