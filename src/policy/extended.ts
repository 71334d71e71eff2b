// What `policyc_rulebook_v1` adds to Decide's format.
import type { Expression } from "./expression.js";
import type { Json } from "./rulebook.js";
import type { Table } from "./table.js";
import type { ObjectType, ValueType } from "./value-type.js";

export const EXTENDED_FORMAT = "policyc_rulebook_v1";

export interface Extension {
  /** The type of the inputs that pass `input_schema`. */
  inputs: ObjectType;
  /** In written order. Each may use those before it. */
  facts: NamedFact[];
  /** Where the rules are a table's rows, which are tried in their order. */
  table?: Table;
  /** What the rulebook's hash is of: the rulebook as written, with each table's content beside its name. */
  hashed: object;
}

export type NamedFact = { name: string; type: ValueType } & (
  { constant: Json } | WrittenExpression | { table: Table }
);

export interface WrittenExpression {
  text: string;
  expression: Expression;
}

/** The type of all that a condition can name. */
export function scopeTypeOf({ inputs, facts }: Pick<Extension, "inputs" | "facts">): ObjectType {
  const ofFacts = Object.fromEntries(facts.map(({ name, type }) => [name, type]));
  return { kind: "object", fields: { ...inputs.fields, ...ofFacts } };
}

export function tablesOf(extension: Extension | undefined): Table[] {
  const ofFacts = extension?.facts.flatMap((fact) => ("table" in fact ? fact.table : [])) ?? [];
  return extension?.table ? [...ofFacts, extension.table] : ofFacts;
}
