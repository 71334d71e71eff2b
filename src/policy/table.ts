import type { Cell, CellValue, NumberRange } from "../../templates/rulebook/table.js";
import { once } from "./once.js";
import type { Leaf } from "./rulebook.js";
import type { ValueType } from "./value-type.js";

export type { Cell, CellValue, NumberRange };

/** A decision table. The first row whose cells all hold gives the results. */
export interface Table {
  /** The file, as the rulebook names it. */
  file: string;
  /** The path of its source, for diagnostics. */
  path: string;
  /** The fields and facts that the cells test. */
  columns: Column[];
  /** In a table of rules, `rule_id` and the outcome's four keys come first. */
  results: Column[];
  rows: Row[];
}

export interface Column {
  name: string;
  type: ValueType;
}

export interface Row {
  line: number;
  cells: Cell[];
  /** An empty cell among numbers or booleans gives `undefined`. */
  results: (CellValue | undefined)[];
}

export const RULE_COLUMNS = ["rule_id", "decision", "verdict", "action", "reason_code"] as const;

/** A row's results by name, from a column on. */
export function resultsOf(
  { results }: Table,
  row: Row,
  from = 0,
): Record<string, CellValue | undefined> {
  return Object.fromEntries(
    results.map(({ name }, at) => [name, row.results[at]] as const).slice(from),
  );
}

/** Each row's cells as Decide's tests. */
export const conditionsOf = once(({ columns, rows }: Table): { all: Leaf[] }[] =>
  rows.map(({ cells }) => ({
    all: columns.flatMap(({ name }, at) => leavesOfCell(name, cells[at] ?? null)),
  })),
);

export function leavesOfCell(field: string, cell: Cell): Leaf[] {
  // Decide's tests tell 0 from -0, which arithmetic can give.
  const listOf = (values: readonly CellValue[]) =>
    values.flatMap((one) => (one === 0 ? [0, -0] : one));
  if (cell === null) return [];
  if (typeof cell !== "object") return [{ field, operator: "eq", value: cell }];
  if ("length" in cell) return [{ field, operator: "in", value: listOf(cell) }];
  if ("not" in cell) return [{ field, operator: "not_in", value: listOf(cell.not) }];
  const ends = Object.entries(cell) as [keyof NumberRange, number][];
  return ends.map(([operator, value]) => ({ field, operator, value }));
}

/** A cell as it is written in a clean file. */
export function cellText(cell: Cell): string {
  if (cell === null) return "-";
  if (typeof cell !== "object") return entryText(cell);
  if ("length" in cell) return cell.map(entryText).join(", ");
  if ("not" in cell) return `not ${cellText(cell.not)}`;
  const { gt, gte, lt, lte } = cell;
  const [low, high] = [gt ?? gte, lt ?? lte];
  if (high === undefined) return `${gt === undefined ? ">=" : ">"} ${String(low)}`;
  if (low === undefined) return `${lt === undefined ? "<=" : "<"} ${high}`;
  return `${gt === undefined ? "[" : "("}${low}..${high}${lt === undefined ? "]" : ")"}`;
}

/** What would be read as more than a value stands in quotes. */
function entryText(value: CellValue): string {
  const isPlain = typeof value !== "string" || /^(?!not\s)[\p{L}\d][^,]*(?<!\s)$/iu.test(value);
  return isPlain ? String(value) : `"${value}"`;
}

/** Such as `gold | >= 10000 -> 1 | best`. */
export function rowText({ cells, results }: Row): string {
  return `${cells.map(cellText).join(" | ")} -> ${results.map((one) => one ?? "").join(" | ")}`.trim();
}
