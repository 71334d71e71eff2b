// Cases in a spreadsheet: inputs in the columns of fields, and expectations in those that start with `then`.
import { isDeepStrictEqual } from "node:util";
import { ownValue } from "../../../templates/values.js";
import { quoted } from "../../diagnostics/wording.js";
import { didYouMean } from "../../load/suggest.js";
import { WrittenRows } from "../../load/tables/csv-rows.js";
import { nameAmong, resultNameIn } from "../../load/tables/headings.js";
import { InputTable, type ValueColumn } from "../../load/tables/input-table.js";
import { cellOfValue } from "../../load/tables/value-cells.js";
import type { Rulebook } from "../../policy/rulebook.js";
import type { Source } from "../../policy/source.js";
import { unionOf, withoutUndefined, type ValueType } from "../../policy/value-type.js";
import { decisionTypeOf } from "./expectations.js";
import type { Case } from "./load.js";
import type { Result } from "./run.js";

type Expectable = Omit<ValueColumn, "at">;

/**
 * The expectations are those of the last of the rulebook's `versions`.
 * @throws PolicyError
 */
export function casesInTable(source: Source, versions: Rulebook[]): Case[] {
  const table = new InputTable(source, versions);
  const expectations = table.objectsIn(resultColumnsOf(table, versions.at(-1) as Rulebook), null);
  table.check();
  return table.csv.rows.map(({ cells }, row) => {
    const expect = expectations[row] ?? {};
    const { decision } = expect;
    return {
      name: table.notes.map((at) => cells[at]).find(Boolean) ?? `case ${row + 1}`,
      input: table.inputs[row] ?? {},
      isConnection: false,
      expect:
        typeof decision === "string" ? { ...expect, decision: decision.toLowerCase() } : expect,
      place: table.csv.placeOf([row]),
    };
  });
}

/** Only the cells that fail change. A file with no column of results gets the usual ones. */
export function updatedTable(source: Source, rulebook: Rulebook, results: Result[]): string {
  const table = new InputTable(source, [rulebook]);
  const { header, delimiter } = table.csv;
  const added = (table.results.length > 0 ? [] : usualResults(rulebook, results)).map(
    (result, index) => ({ ...result, at: header.cells.length + index }),
  );
  const columns = [...resultColumnsOf(table, rulebook), ...added];
  const rows = results.map(({ place, expect, actual }) => ({
    line: place.line,
    cells: columns.flatMap(({ at, path, type }): [number, string][] => {
      const value = valueAt(actual, path) ?? null;
      if (isDeepStrictEqual(value, valueAt(expect, path))) return [];
      return [[at, cellOfValue(value, type, delimiter)]];
    }),
  }));
  const headings = added.map(({ at, path }): [number, string] => [at, headingOf(path)]);
  return new WrittenRows(source.text, delimiter).edited([{ ...header, cells: headings }, ...rows]);
}

const headingOf = (path: string[]) => `then ${path.join(".")}`;
const valueAt = (value: unknown, path: string[]) => path.reduce(ownValue, value);

function resultColumnsOf({ csv, results }: InputTable, rulebook: Rulebook): ValueColumn[] {
  const known = expectablesIn(decisionTypeOf(rulebook));
  const headings = known.map(({ path }) => headingOf(path));
  return results.flatMap((at) => {
    const heading = csv.header.cells[at] ?? "";
    const name = resultNameIn(heading) ?? "";
    const meant = nameAmong(headings, heading) ?? nameAmong(headings, headingOf([name]));
    const result = known[headings.indexOf(meant ?? "")];
    if (result) return { ...result, at };
    const inside = headings.find((one) => one.endsWith(`.${name}`));
    csv.report({
      code: "unknown-key",
      at: ["header", at],
      message: `a decision has no ${quoted(name)}`,
      hint:
        didYouMean(inside ?? heading, headings) ?? "start the heading of a note with another word",
    });
    return [];
  });
}

/** Any cell may hold a text, so that one of a result's former type fails its case, and can be updated. */
function expectablesIn(outer: ValueType, above: string[] = []): Expectable[] {
  const object = withoutUndefined(outer);
  return Object.entries(object.kind === "object" ? object.fields : {}).flatMap(([key, type]) => [
    { path: [...above, key], type: unionOf([type, { kind: "string" }]) },
    ...expectablesIn(type, [...above, key]),
  ]);
}

/** Each value inside `data` and `facts` has a column of its own. */
function usualResults(rulebook: Rulebook, results: Result[]): Expectable[] {
  const known = expectablesIn(decisionTypeOf(rulebook));
  return known.filter(({ path }, index) => {
    const hasParts = (known[index + 1]?.path.length ?? 0) > path.length;
    return !hasParts && results.some(({ actual }) => valueAt(actual, path) !== undefined);
  });
}
