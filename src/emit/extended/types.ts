// The types that an extended rulebook's module exports.
import type { ExtensionProgram, RulebookProgram } from "../../ir/program.js";
import type { Json, Outcome } from "../../policy/rulebook.js";
import { RULE_COLUMNS, type Table } from "../../policy/table.js";
import {
  isOptional,
  optional,
  typeOfConstant,
  unionOf,
  type ObjectType,
  type ValueType,
} from "../../policy/value-type.js";
import { identifier, joined, js, lines, propertyKey, type Code } from "../code.js";

/** A larger table's texts are `string`, since a union of thousands would slow an editor down. */
const MOST_LITERALS = 100;

/** An `open` object may have other fields too. */
type ObjectStyle = "open" | "exact";

export function typeCode(type: ValueType, style: ObjectStyle = "exact"): Code {
  const inner = (part: ValueType) => typeCode(part, style);
  switch (type.kind) {
    case "literal":
      return js`${type.value}`;
    case "list":
      return js`readonly (${inner(type.of)})[]`;
    case "union":
      return type.of.length > 0
        ? joined(
            type.of.map((one) => js`(${inner(one)})`),
            " | ",
          )
        : js`never`;
    case "object": {
      const members = Object.entries(type.fields).map(
        ([key, field]) =>
          js`${propertyKey(key)}${isOptional(field) ? js`?` : js``}: ${inner(field)}`,
      );
      if (members.length === 0) return js`object`;
      return style === "open"
        ? js`Open<{ ${joined(members, "; ")} }>`
        : js`{ ${joined(members, "; ")} }`;
    }
    default:
      return identifier(type.kind === "integer" ? "number" : type.kind);
  }
}

export function extendedTypes(
  program: RulebookProgram,
  { inputs, facts, rows }: ExtensionProgram,
): Record<string, Code> {
  const outcomes = [...program.results.map(({ outcome }) => outcome), program.defaultOutcome];
  const datas = [...outcomes.map(typeOfData), ...(rows ? [typeOfRowData(rows)] : [])];
  const textsOf = (key: (typeof RULE_COLUMNS)[number]) => {
    const own =
      key === "rule_id" ? program.results.map(({ name }) => name) : outcomes.map((one) => one[key]);
    return typeCode(unionOfTexts([...(rows ? textsInColumn(rows, key) : []), ...own]));
  };
  const members = outcomes.map((outcome) => {
    const { decision, verdict, action, reason_code, data = {} } = outcome;
    const answer = js`AnswerWith<${decision}, ${verdict}, ${action}, ${reason_code}>`;
    return Object.keys(data).length > 0
      ? js`(${answer} & { data: ${typeCode(typeOfData(outcome))} })`
      : answer;
  });
  const distinct = [...new Map(members.map((type) => [type.text, type])).values()];
  return {
    Inputs: js`/** What to decide on: the fields of \`input_schema\`, and any others. */
export type Inputs = ${typeCode(inputs, "open")};`,
    ExactInputs: js`/** Only the declared fields, so that a misspelt one is a type error. */
export type ExactInputs = ${typeCode(inputs)};`,
    Facts: js`/** What the rulebook works out from the inputs. */
export type Facts = ${facts.length > 0 ? js`{\n${lines(facts.map(({ name, type }) => js`${propertyKey(name)}: ${typeCode(type)};`))}\n}` : js`Record<string, never>`};`,
    Answer: js`/** A rule's outcome, or the default one. */
export interface Answer {
status: "ok";
${lines(RULE_COLUMNS.slice(1).map((key) => js`${identifier(key)}: ${textsOf(key)};`))}
matched_rule_id: ${textsOf("rule_id")} | null;
data: ${typeCode(typeOfAnyData(datas))};
facts: Facts;
missing_fields?: undefined;
invalid_fields?: undefined;
}`,
    ...(!rows && {
      AnswerWith: js`export type AnswerWith<D, V, A, R> = Answer & {
decision: D; verdict: V; action: A; reason_code: R };`,
    }),
    Decision: rows
      ? js`export type Decision = Answer | NeedsInput;`
      : js`/** One member for each outcome, so that a test of one field narrows the others. */
export type Decision = ${joined(distinct, " | ")} | NeedsInput;`,
  };
}

export function textsInColumn({ rows }: Table, key: (typeof RULE_COLUMNS)[number]): string[] {
  return rows.map(({ results }) => String(results[RULE_COLUMNS.indexOf(key)]));
}

export function unionOfTexts(texts: string[]): ValueType {
  const distinct = [...new Set(texts)];
  return distinct.length > MOST_LITERALS
    ? { kind: "string" }
    : unionOf(distinct.map((value) => ({ kind: "literal", value })));
}

function typeOfData({ data = {} }: Outcome): ObjectType {
  const typeOf = (value: Json | undefined): ValueType =>
    value === undefined ? { kind: "undefined" } : typeOfConstant(value);
  return {
    kind: "object",
    fields: Object.fromEntries(Object.entries(data).map(([key, value]) => [key, typeOf(value)])),
  };
}

function typeOfRowData({ results }: Table): ObjectType {
  const columns = results.slice(RULE_COLUMNS.length);
  return {
    kind: "object",
    fields: Object.fromEntries(columns.map(({ name, type }) => [name, type])),
  };
}

/** Each key that some outcome has, so that it can be read without narrowing. */
function typeOfAnyData(datas: ObjectType[]): ObjectType {
  const keys = new Set(datas.flatMap(({ fields }) => Object.keys(fields)));
  // Every object inherits `toString` and its kin, and would not meet another type for them.
  const fields = [...keys]
    .filter((key) => !(key in Object.prototype))
    .map((key) => {
      const types = datas.flatMap(({ fields }) => fields[key] ?? []);
      return [
        key,
        types.length < datas.length ? optional(unionOf(types)) : unionOf(types),
      ] as const;
    });
  return { kind: "object", fields: Object.fromEntries(fields) };
}
