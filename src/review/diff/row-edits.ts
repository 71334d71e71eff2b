// How two rows differ. Columns are told by name, so that moving one changes nothing.
import { valuesOfCell } from "../../analysis/extended/cells.js";
import { once } from "../../policy/once.js";
import { cellText, type Cell, type Row, type Table } from "../../policy/table.js";
import { becomes } from "./edits.js";
import { allOf } from "./words.js";

/** A row's cells that are not empty, by heading. */
export interface NamedRow {
  index: number;
  line: number;
  cells: Map<string, Cell>;
  results: Map<string, Cell>;
}

export const namedRowsOf = once(({ columns, results, rows }: Table): NamedRow[] => {
  const headings = columns.map(({ name }, at) => {
    const repeats = columns.slice(0, at).filter((other) => other.name === name).length;
    return repeats > 0 ? `${name} (${repeats + 1})` : name;
  });
  const named = (names: string[], cells: Row["results"] | Row["cells"]) =>
    new Map(
      names.flatMap((name, at) =>
        (cells[at] ?? null) === null ? [] : [[name, cells[at] as Cell]],
      ),
    );
  const thens = results.map(({ name }) => `then ${name}`);
  return rows.map((row, index) => ({
    index,
    line: row.line,
    cells: named(headings, row.cells),
    results: named(thens, row.results),
  }));
});

/** Equal for the same cells under the same headings. */
export function keyOfCells(cells: Map<string, Cell>): string {
  return JSON.stringify([...cells].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function cellDifferences(before: Map<string, Cell>, after: Map<string, Cell>): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [old, current] = [before.get(name) ?? null, after.get(name) ?? null];
    const [olds, currents] = [new Set(valuesOfCell(old)), new Set(valuesOfCell(current))];
    if (olds.size * currents.size <= 1) return becomes(name, cellWords(old), cellWords(current));
    const only = (verb: string, own: typeof olds, other: typeof olds) => {
      const values = [...own].filter((value) => !other.has(value)).map(cellText);
      return values.length > 0 ? [`${name} ${verb} ${allOf(values)}`] : [];
    };
    return [...only("gains", currents, olds), ...only("loses", olds, currents)];
  });
}

const cellWords = (cell: Cell) => (cell === null ? "empty" : cellText(cell));
