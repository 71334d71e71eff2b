// What a report's page asks of an extended rulebook's module.
import { refuseOrDecide, type InputSchema } from "../rulebook/input-schema.js";
import { cellHolds, rowHolds, type Cell } from "../rulebook/table.js";
import type { Fields } from "../values.js";
import { nearestRows } from "./nearest.js";
import {
  reasonsOfRules,
  valueOfField,
  type PageExpressions,
  type TriedRule,
  type WordedRule,
} from "./reasons.js";
import { typedFacts, type TypedInput } from "./typed-input.js";

export interface PageTable {
  readonly fields: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface PageRulebook {
  readonly schema: InputSchema;
  /** How deep the declared inputs lie. */
  readonly depth: number;
  readonly facts: readonly { name: string; table?: PageTable }[];
  readonly rules: readonly WordedRule[] | PageRuleTable;
}

type PageRuleTable = PageTable & { readonly ids: readonly string[] };

type ExtendedPageAnswer = TypedInput & {
  readonly decision?: object;
  /** For a refusal: whether a number that is not finite caused it. */
  readonly meetsSchema?: boolean;
  /** A table's `row` is the position of the one that was taken, or -1. */
  readonly facts?: { name: string; value: unknown; row: number | undefined }[];
  readonly tried?: TriedRule[];
  /** How many more rows were tried. */
  readonly unlisted?: number;
};

export function answerOfExtended(
  text: string,
  decider: (inputs: unknown) => { matched_rule_id: string | null; facts?: Fields },
  { schema, depth, facts, rules }: PageRulebook,
  expressions: PageExpressions,
): ExtendedPageAnswer {
  const typed = typedFacts(text);
  if ("fault" in typed) return typed;
  const decision = decider(typed.input);
  // The fields as the module reads them.
  const checked = refuseOrDecide(schema, typed.input, depth, (fields: Fields) => ({ fields }));
  if (!decision.facts || !("fields" in checked))
    return { ...typed, decision, meetsSchema: "fields" in checked };

  const scope = Object.assign(checked.fields, decision.facts);
  const winner = decision.matched_rule_id;
  return {
    ...typed,
    decision,
    facts: facts.map(({ name, table }) => ({
      name,
      value: scope[name],
      row: table && positionTaken(table, scope),
    })),
    ...("ids" in rules
      ? reasonsOfRows(rules, winner, scope)
      : { tried: reasonsOfRules(rules, winner, scope, expressions) }),
  };
}

function positionTaken({ fields, rows }: PageTable, scope: Fields): number {
  const values = fields.map((field) => valueOfField(scope, field));
  return rows.findIndex((row) => rowHolds(row, values));
}

/** The earlier rows that came nearest, and the one that decided. */
function reasonsOfRows(
  { fields, rows, ids }: PageRuleTable,
  winner: string | null,
  scope: Fields,
): { tried: TriedRule[]; unlisted: number } {
  const columns = fields.map((field, column) => ({
    field,
    column,
    actual: valueOfField(scope, field),
  }));
  const failingIn = (row: readonly Cell[]) =>
    columns.filter(({ column, actual }) => !cellHolds(row[column] ?? null, actual));
  const won = winner === null ? rows.length : ids.indexOf(winner);
  const nearest = nearestRows(rows.slice(0, won), failingIn);
  const tried = [...nearest, ...(winner === null ? [] : [won])].map((at): TriedRule => {
    const [row = [], holds] = [rows[at], at === won];
    const settling = holds ? columns.filter(({ column }) => row[column] !== null) : failingIn(row);
    return { id: ids[at] ?? "", holds, causes: settling.map((one) => ({ ...one, passed: holds })) };
  });
  return { tried, unlisted: won - nearest.length };
}
