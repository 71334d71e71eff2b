import type { Cell } from "../rulebook/table.js";

const MOST_ROWS_EXPLAINED = 10;

/** The positions of the rows that fail the fewest cells, and of those alike, that have the most. They stay in order. */
export function nearestRows(
  rows: readonly (readonly Cell[])[],
  failingIn: (row: readonly Cell[]) => readonly unknown[],
): number[] {
  return rows
    .map((row, at) => ({
      at,
      failing: failingIn(row).length,
      filled: row.filter((cell) => cell !== null).length,
    }))
    .sort((a, b) => a.failing - b.failing || b.filled - a.filled)
    .slice(0, MOST_ROWS_EXPLAINED)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
}
