import type { Cell } from "../rulebook/table.js";

const MOST_ROWS_EXPLAINED = 10;

/**
 * The positions, in order, of the rows that fail the fewest cells. Of two alike, the one with more
 * cells filled is nearer, and then the later one, since related rows stand together.
 */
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
    .sort((a, b) => a.failing - b.failing || b.filled - a.filled || b.at - a.at)
    .slice(0, MOST_ROWS_EXPLAINED)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
}
