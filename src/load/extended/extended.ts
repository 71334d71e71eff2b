// Loads an extended rulebook: its schema, its tables' results, its expressions, and last its tables' conditions.
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { counted, quoted } from "../../diagnostics/wording.js";
import type { Expression } from "../../policy/expression.js";
import { scopeTypeOf, tablesOf, type Extension } from "../../policy/extended.js";
import { LIMITS } from "../../policy/limits.js";
import type { Rulebook } from "../../policy/rulebook.js";
import type { Source } from "../../policy/source.js";
import type { Table } from "../../policy/table.js";
import { pathsIn } from "../../policy/value-type.js";
import type { Origin } from "../chain.js";
import { checkExpressions } from "../expressions/check.js";
import { duplicateIds } from "../rulebook-checks.js";
import { checkSchema } from "../schemas.js";
import { isAbsolute, pathOfTable, sourceAt } from "../tables/table-files.js";
import { TableReader } from "../tables/table-reader.js";
import { conditionProblems, expressionsOf, withTrees } from "./conditions.js";
import { draftFacts, finishedFacts } from "./facts.js";
import { typeOfInputs } from "./input-type.js";
import { rulesOfTable } from "./table-rules.js";
import { unwritableNumbers, type WrittenRule, type WrittenRulebook } from "./written.js";

export interface LoadedRulebook {
  /** Missing after an error. */
  rulebook?: Rulebook;
  /** In the rulebook's own file, and in its tables. */
  problems: Problem[];
  inTables: Diagnostic[];
  /** Where the rules are a table's rows. */
  origins?: Origin[];
  tableDocuments?: Map<Table, Origin["document"]>;
}

export function loadExtended(value: unknown, source: Source, tables: Source[]): LoadedRulebook {
  const problems = [...checkSchema("extendedRulebook", value), ...unwritableNumbers(value)];
  const readers: TableReader[] = [];
  const soFar = () => ({ problems, inTables: readers.flatMap(({ csv }) => csv.diagnostics) });
  const hasErrors = () =>
    Object.values(soFar())
      .flat()
      .some(({ severity = "error" }) => severity === "error");
  if (hasErrors()) return soFar();

  const written = value as WrittenRulebook;
  const inputs = typeOfInputs(written.input_schema ?? {}, problems);
  const openTable = (file: string, at: ValuePath, holds: TableReader["holds"] = "results") => {
    const found = isAbsolute(file) ? undefined : sourceAt(pathOfTable(source, file), tables);
    const reader = found && new TableReader(found, file, holds, pathsIn(inputs));
    if (reader) readers.push(reader);
    else problems.push(missingTable(source, file, at));
    return reader;
  };
  const drafts = draftFacts(written.facts ?? {}, inputs, openTable, problems);
  const [listed, ofRules] = Array.isArray(written.rules)
    ? [written.rules, undefined]
    : [[], openTable(written.rules.table, ["rules", "table"], "rules")];
  problems.push(...duplicateIds(listed), ...tooManyRules(listed));
  if (hasErrors()) return soFar();

  const fields = Object.entries(inputs.fields).map(([name, type]) => ({ name, type }));
  const conditions = expressionsOf(listed);
  const { trees, problems: inExpressions } = checkExpressions([
    ...fields,
    ...drafts,
    ...conditions,
  ]);
  problems.push(...inExpressions);
  if (hasErrors()) return soFar();

  const facts = finishedFacts(drafts, inputs, trees);
  const scope = scopeTypeOf({ inputs, facts });
  const table = ofRules?.read(scope);
  const rules =
    table && ofRules
      ? rulesOfTable(table, ofRules, written)
      : withTrees(
          listed,
          conditions.map((one) => trees.get(one) as Expression),
        );
  if (!table) problems.push(...conditionProblems(rules, scope));
  const extension: Extension = {
    inputs,
    facts,
    ...(table && { table }),
    hashed: hashedForm(written, facts, table),
  };
  const { schema_version, rulebook_id, version, input_schema = {}, default_outcome } = written;
  return {
    ...soFar(),
    rulebook: {
      schema_version,
      rulebook_id,
      version,
      input_schema,
      rules,
      default_outcome,
      extension,
    },
    tableDocuments: new Map(
      tablesOf(extension).map((one, at) => [one, (readers[at] as TableReader).csv]),
    ),
    ...(ofRules && { origins: rules.map((_, row) => ({ document: ofRules.csv, at: [row] })) }),
  };
}

function missingTable(source: Source, file: string, at: ValuePath): Problem {
  const [message, hint] = isAbsolute(file)
    ? [`${quoted(file)} is an absolute path`, "name a table from the rulebook's folder"]
    : [
        `there is no table ${quoted(pathOfTable(source, file))}`,
        "name a table from the rulebook's folder; the library takes it as a further source",
      ];
  return { code: "invalid-table", message, at, hint };
}

function tooManyRules({ length }: WrittenRule[]): Problem[] {
  const message = `the rulebook has more than ${counted(LIMITS.writtenRules, "rule")}`;
  const problem: Problem = {
    code: "over-limit",
    message,
    at: ["rules", LIMITS.writtenRules],
    hint: "put them in a table",
  };
  return length > LIMITS.writtenRules ? [problem] : [];
}

/** A table counts by what its cells say, so that the same table saved in another way has the same hash. */
function hashedForm(
  written: WrittenRulebook,
  facts: Extension["facts"],
  ofRules: Table | undefined,
): object {
  const formOf = ({ file, columns, results, rows }: Table) => ({
    table: file,
    columns: [...columns.map(({ name }) => name), ...results.map(({ name }) => `then ${name}`)],
    rows: rows.map((row) => [...row.cells, ...row.results]),
  });
  const tables = facts.flatMap((fact) =>
    "table" in fact ? [[fact.name, formOf(fact.table)] as const] : [],
  );
  return {
    ...written,
    ...(written.facts && { facts: { ...written.facts, ...Object.fromEntries(tables) } }),
    ...(ofRules && { rules: formOf(ofRules) }),
  };
}
