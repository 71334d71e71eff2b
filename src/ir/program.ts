import type { ProgramTable } from "../../templates/effects/table.js";
import type { NamedFact } from "../policy/extended.js";
import type { Action } from "../policy/rule-file.js";
import type { FieldType, InputSchema, Leaf, Outcome } from "../policy/rulebook.js";
import type { Table } from "../policy/table.js";
import type { ObjectType } from "../policy/value-type.js";
import type { Condition } from "./condition.js";

/** A policy as plain data: ordered conditions, and what to return when one holds. */
export type Program = RuleProgram | RulebookProgram;

/** Branches, of which the first whose condition holds gives the result. */
export type Search = Branch[];

export interface Branch {
  /** The name of the result to return. */
  result: string;
  condition: Condition;
  /** For an index: the branch can hold only if the input has one of these. */
  keys?: IndexKey[];
  /** It holds whenever the input has one of its keys. */
  hasExactKeys?: true;
}

export interface IndexKey {
  /** Where to look, such as `path`, `domain` or `param.command`. */
  index: string;
  key: string;
}

export interface RuleProgram {
  kind: "rules";
  sources: string[];
  patternMode: "glob" | "regex";
  caseInsensitivePaths: boolean;
  hardened: boolean;
  /** Whether the searches are over the steps of a call, and not the whole. */
  hasSteps: boolean;
  asksMachine: boolean;
  /** The part of the program table that the rules can tell apart. */
  programs: ProgramTable;
  /** One for every rule, disabled ones too, in `ruleIndex` order. */
  results: RuleResult[];
  /** `maybe` finds the first guard that a step which is not known in full might meet. */
  searches: { call: Search; maybe: Search; connection: Search };
  /** The sources of regexes that a command must all match for any `argv` rule to hold of it. */
  argvWords?: string[];
}

export interface RuleResult {
  /** An identifier. */
  name: string;
  /** The rule as its author would recognise it, for the comment above its test. */
  lines: string[];
  action: Action;
  reason: string;
  tags: string[];
  source: string;
  /** The pack that a `use` brought it with. */
  pack: string | undefined;
  /** In hardened mode, some steps count only for a guard that names commands, or paths. */
  namesCommands: boolean;
  namesPaths: boolean;
}

export interface RulebookProgram {
  kind: "rulebook";
  sources: string[];
  format: string;
  id: string;
  version: string;
  hash: string;
  /** When inputs fail `required` or `types`. */
  schemaFault: Condition;
  required: string[];
  types: { field: string; type: FieldType }[];
  results: RulebookResult[];
  defaultOutcome: Outcome;
  searches: { inputs: Search };
  extension?: ExtensionProgram;
}

/** What an extended rulebook adds. */
export interface ExtensionProgram {
  schema: InputSchema;
  inputs: ObjectType;
  facts: FactProgram[];
  /** Where the rules are so many rows that they are data. The program then has no results of its own. */
  rows?: Table;
}

export type FactProgram = NamedFact & {
  /** For a table that is small enough to be code: each row's condition. */
  conditions?: Condition[];
};

export interface RulebookResult {
  /** The rule's id. */
  name: string;
  /** The rule as its author would recognise it, for the comment above its test. */
  lines: string[];
  outcome: Outcome;
  /** Every leaf as written, since a record reports each one. */
  leaves: Leaf[];
}

/** Past this, code takes several times as long to format and to load as rows of data. */
const MOST_RULES_AS_CODE = 1000;

export function isTable(program: Program): boolean {
  return program.kind === "rules" && program.results.length > MOST_RULES_AS_CODE;
}
