// Which rows of a table take which values. It splits the values column by column, so its work
// follows the table's size, where the solver's would follow the square of it.
import { addTo } from "../../../templates/values.js";
import { once } from "../../policy/once.js";
import type { Cell, Row, Table } from "../../policy/table.js";
import { isOnly, type ValueType } from "../../policy/value-type.js";
import { partsOfColumn, type Part } from "./column-parts.js";

/** The columns are taken as independent. So a row that wins nothing is dead, while a gap may have no input. */
export interface Cover {
  winners: Set<number>;
  /** By row, the earlier ones that win some of its values. */
  hiders: Map<number, Set<number>>;
  gaps: Gap[];
}

export interface Gap {
  /** `undefined` is for a missing value. */
  cells: [column: string, cell: Cell | undefined][];
  /** It lies between two ranges. */
  isHole: boolean;
  /** Equal for gaps that the same rows leave at the same values, which one edit closes. */
  cause: string;
}

/** About a few seconds. Many columns that each few rows test can take more. */
const MOST_STEPS = 10_000_000;

/** None if the work is too much. */
export const coverOf = once((table: Table): Cover | undefined => {
  const cover: Cover = { winners: new Set(), hiders: new Map(), gaps: [] };
  const columns = columnsByName(table);
  const rowSets = new Map<string, number>();
  let steps = 0;
  const spend = (units: number) => (steps += units) < MOST_STEPS;

  const split = (rows: number[], from: number, cells: Gap["cells"]): boolean => {
    const [first, ...later] = rows as [number, ...number[]];
    const isTested = (row: number) => (one: NamedColumn) => (one.cells[row] as Cell[]).length > 0;
    if (!columns.slice(from).some(isTested(first))) {
      cover.winners.add(first);
      for (const row of later)
        cover.hiders.set(row, (cover.hiders.get(row) ?? new Set<number>()).add(first));
      return spend(rows.length);
    }
    const at = columns.findIndex(
      (one, index) => index >= from && rows.some((row) => isTested(row)(one)),
    );
    const column = columns[at] as NamedColumn;
    const parts = partsOfColumn(column.type, column.cells, rows, spend);
    const among = rows.join();
    return !!parts?.every(({ cell, rows: inPart, isBetweenRanges }: Part) => {
      const narrowed: Gap["cells"] = [...cells, [column.name, cell]];
      if (inPart.length > 0) return split(inPart, at + 1, narrowed);
      const id = rowSets.get(among) ?? rowSets.size;
      rowSets.set(among, id);
      const cause = JSON.stringify([id, at, cell]);
      cover.gaps.push({ cells: narrowed, isHole: isBetweenRanges, cause });
      return spend(narrowed.length);
    });
  };
  return table.rows.length === 0 || split([...table.rows.keys()], 0, []) ? cover : undefined;
});

interface NamedColumn {
  name: string;
  type: ValueType;
  /** By row, its cells that are not empty. Two columns may have one name, for a range's two ends. */
  cells: Cell[][];
}

/** Numbers come last, so that a gap between ranges is seen within each kind of row. */
function columnsByName({ columns, rows }: Table): NamedColumn[] {
  const places = new Map<string, number[]>();
  for (const [at, { name }] of columns.entries()) addTo(places, name, at);
  const cellsOf = ({ cells }: Row, own: number[]) =>
    own.map((at) => cells[at] ?? null).filter((cell) => cell !== null);
  const rank = ({ type }: NamedColumn) => Number(isOnly(type, "number", "undefined"));
  return [...places]
    .map(([name, own]) => ({
      name,
      type: columns[own[0] as number]?.type as ValueType,
      cells: rows.map((row) => cellsOf(row, own)),
    }))
    .sort((a, b) => rank(a) - rank(b));
}
