// How the cells of two rows stand to each other.
import { cellHolds, valuesOfCell } from "../../../templates/rulebook/table.js";
import type { Cell, NumberRange } from "../../policy/table.js";

export { cellHolds, valuesOfCell };

/** A row's cells. In two tables, equal keys of columns stand for equal values. */
export interface KeyedCells {
  columns: string[];
  cells: Cell[];
}

export function rangeOf(cell: Cell): NumberRange | undefined {
  return typeof cell !== "object" || !cell || "length" in cell || "not" in cell ? undefined : cell;
}

export const lowEndOf = ({ gt, gte }: NumberRange): number => gt ?? gte ?? -Infinity;
export const highEndOf = ({ lt, lte }: NumberRange): number => lt ?? lte ?? Infinity;

/** False only if no input meets both rows. */
export function rowsMayMeet(a: KeyedCells, b: KeyedCells): boolean {
  return a.cells.every((cell, at) => {
    const column = a.columns[at] as string;
    return cellsMayMeet(
      cell,
      b.cells[b.columns[at] === column ? at : b.columns.indexOf(column)] ?? null,
    );
  });
}

function cellsMayMeet(a: Cell, b: Cell): boolean {
  if (a === null || b === null) return true;
  if (typeof a !== "object") return cellHolds(b, a);
  if (typeof b !== "object") return cellHolds(a, b);
  if ("length" in a) return a.some((value) => cellHolds(b, value));
  if ("length" in b) return b.some((value) => cellHolds(a, value));
  if ("not" in a || "not" in b) return true;
  const low = Math.max(lowEndOf(a), lowEndOf(b));
  return low < Math.min(highEndOf(a), highEndOf(b)) || (cellHolds(a, low) && cellHolds(b, low));
}

/** Whether `outer` holds for every value that `inner` holds for. */
export function covers(outer: Cell, inner: Cell): boolean {
  if (outer === null || inner === null) return outer === null;
  const listed = valuesOfCell(inner);
  if (listed.length > 0) return listed.every((value) => cellHolds(outer, value));
  if (typeof outer === "object" && "not" in outer)
    return !outer.not.some((value) => cellHolds(inner, value));
  const [wide, narrow] = [rangeOf(outer), rangeOf(inner)];
  if (!wide || !narrow) return false;
  const ends = [narrow.gte, narrow.lte].filter((end) => end !== undefined);
  return (
    lowEndOf(wide) <= lowEndOf(narrow) &&
    highEndOf(narrow) <= highEndOf(wide) &&
    ends.every((end) => cellHolds(outer, end))
  );
}
