import type { RulebookRule, Outcome } from "../../policy/rulebook.js";
import { conditionsOf, resultsOf, RULE_COLUMNS, type Table } from "../../policy/table.js";
import { duplicateIds } from "../rulebook-checks.js";
import { checkSchema } from "../schemas.js";
import type { TableReader } from "../tables/table-reader.js";
import type { WrittenRulebook } from "./written.js";

/** Each row as a rule. Its id and outcome are held to the same schema as a written rule's. */
export function rulesOfTable(
  table: Table,
  reader: TableReader,
  rulebook: WrittenRulebook,
): RulebookRule[] {
  const conditions = conditionsOf(table);
  const rules = table.rows.map((row, at): RulebookRule => {
    const [rule_id, decision, verdict, action, reason_code] = row.results as string[];
    const data = resultsOf(table, row, RULE_COLUMNS.length);
    const outcome = { decision, verdict, action, reason_code, data } as Outcome;
    return { rule_id: rule_id ?? "", condition: conditions[at] ?? { all: [] }, outcome };
  });
  const written = rules.map((rule) => ({ ...rule, condition: "true" }));
  const problems =
    rules.length > 0 ? checkSchema("extendedRulebook", { ...rulebook, rules: written }) : [];
  for (const { at, related, ...problem } of [...problems, ...duplicateIds(written)]) {
    const placeOf = (path: typeof at) => reader.placeOfResult(Number(path[1]), path.at(-1));
    reader.csv.report({
      ...problem,
      at: placeOf(at),
      ...(related && { related: { ...related, at: placeOf(related.at) } }),
    });
  }
  return rules;
}
