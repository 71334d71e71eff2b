// A large decision table, and the index by which its first row that holds is found.
import { addTo } from "../values.js";

export type CellValue = string | number | boolean;

export interface NumberRange {
  readonly gt?: number;
  readonly gte?: number;
  readonly lt?: number;
  readonly lte?: number;
}

/** Anything, one value, one of some, none of some, or a range. */
export type Cell =
  null | CellValue | readonly CellValue[] | { readonly not: readonly CellValue[] } | NumberRange;

/** A row has its cells, and then its results. As a tuple, since TypeScript gives up on a long list's union. */
export type TableRows<Row> = readonly [Row, ...Row[]];

/** Some of a table's rows, in their order. A node is split when a look-up first comes to it. */
export interface TableNode<Row> {
  /** Each row's position in the table. */
  readonly positions: readonly number[];
  readonly rows: readonly Row[];
  /** The columns that it can still be split by. */
  readonly columns: readonly number[];
  /** Where it is one side of a split by ranges: the numbers that come to it lie between these. */
  readonly between: readonly [column: number, low: number, high: number] | undefined;
  split: TableSplit<Row> | "none" | undefined;
}

interface TableSplit<Row> {
  readonly column: number;
  readonly byValue: ReadonlyMap<unknown, TableNode<Row> | undefined> | undefined;
  /** Some ends of the ranges, in rising order. */
  readonly pivots: readonly number[];
  /** The rows with ranges that have numbers below the first pivot, that pivot, numbers up to the next, and so on. */
  readonly sides: readonly (TableNode<Row> | undefined)[];
  /** The rows that this column does not tell apart. */
  readonly others: TableNode<Row> | undefined;
}

interface RangeOfRow {
  readonly position: number;
  readonly from: number;
  readonly to: number;
}

/** To test so many rows costs no more than to split them. */
const MOST_ROWS_IN_LEAF = 16;

/** Each node on the way is a likely cache miss, so a split is wide. But a long range is listed on each side. */
const MOST_PIVOTS = 64;

export function tableIndex<Row>(rows: readonly Row[], columns: number): TableNode<Row> {
  const all = [...Array<unknown>(columns).keys()];
  return { positions: [...rows.keys()], rows, columns: all, between: undefined, split: undefined };
}

/** `values` has one for each column of conditions. */
export function firstRow<Row extends readonly unknown[]>(
  table: TableNode<Row>,
  values: readonly unknown[],
): Row | undefined {
  return table.rows[firstPosition(table, values, table.rows.length)];
}

/** The position of the node's first row that holds, unless `best` is earlier. */
function firstPosition<Row extends readonly unknown[]>(
  node: TableNode<Row> | undefined,
  values: readonly unknown[],
  best: number,
): number {
  if (!node) return best;
  const split = (node.split ??= splitOfNode(node));
  if (split === "none") {
    for (const position of node.positions) {
      if (position >= best) break;
      if (rowHolds(node.rows[position] as Row, values)) return position;
    }
    return best;
  }
  const value = values[split.column];
  const side = typeof value === "number" ? split.sides[sideOf(value, split.pivots)] : undefined;
  const listed = firstPosition(split.byValue?.get(value), values, best);
  return firstPosition(split.others, values, firstPosition(side, values, listed));
}

function sideOf(number: number, pivots: readonly number[]): number {
  let below = 0;
  let end = pivots.length;
  while (below < end) {
    const middle = (below + end) >> 1;
    const pivot = pivots[middle] as number;
    if (pivot === number) return 2 * middle + 1;
    if (pivot < number) below = middle + 1;
    else end = middle;
  }
  return 2 * below;
}

export function rowHolds(row: readonly unknown[], values: readonly unknown[]): boolean {
  for (let column = 0; column < values.length; column++)
    if (!cellHolds(row[column] as Cell, values[column])) return false;
  return true;
}

export function cellHolds(cell: Cell, value: unknown): boolean {
  if (typeof cell !== "object") return cell === value;
  if (cell === null) return true;
  if ("length" in cell) return cell.includes(value as CellValue);
  if ("not" in cell) return value !== undefined && !cell.not.includes(value as CellValue);
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = cell;
  return typeof value === "number" && value > gt && value >= gte && value < lt && value <= lte;
}

function splitOfNode<Row extends readonly unknown[]>(
  node: TableNode<Row>,
): TableSplit<Row> | "none" {
  const column =
    node.positions.length > MOST_ROWS_IN_LEAF
      ? (node.between?.[0] ?? mostVariedColumn(node))
      : undefined;
  if (column === undefined) return "none";
  const [, low = -Infinity, high = Infinity] = node.between ?? [];
  const listed = new Map<unknown, number[]>();
  const ranges: RangeOfRow[] = [];
  const others: number[] = [];
  for (const position of node.positions) {
    const cell = node.rows[position]?.[column] as Cell;
    const [from, to] = endsOfCell(cell);
    for (const value of valuesOfCell(cell)) addTo(listed, value, position);
    if (from > low || to < high) ranges.push({ position, from, to });
    else if (valuesOfCell(cell).length === 0) others.push(position);
  }

  const columns = node.columns.filter((other) => other !== column);
  // A copy has no spare room, and lies beside its node in memory.
  const nodeOf = (positions: number[], between?: TableNode<Row>["between"]) =>
    positions.length > 0
      ? { positions: positions.slice(), rows: node.rows, columns, between, split: undefined }
      : undefined;
  const pivots = pivotsOf(ranges, low, high);
  const sides = rangesBySide(ranges, pivots).map((reaching, side) => {
    const [start = low, end = high] = [pivots[side / 2 - 1], pivots[side / 2]];
    const hasEndInside =
      side % 2 === 0 && reaching.some(({ from, to }) => from > start || to < end);
    const positions = reaching.map(({ position }) => position);
    return nodeOf(positions, hasEndInside ? [column, start, end] : undefined);
  });
  const byValue = new Map([...listed].map(([value, positions]) => [value, nodeOf(positions)]));
  return {
    column,
    byValue: byValue.size > 0 ? byValue : undefined,
    pivots,
    sides,
    others: nodeOf(others),
  };
}

/** Evenly spaced among the ends that lie between `low` and `high`. */
function pivotsOf(ranges: readonly RangeOfRow[], low: number, high: number): number[] {
  const ends = new Set(ranges.flatMap(({ from, to }) => [from, to]));
  const inside = [...ends].filter((end) => low < end && end < high).sort((a, b) => a - b);
  const step = Math.ceil(inside.length / MOST_PIVOTS);
  return inside.filter((_, at) => at % step === 0);
}

function rangesBySide(ranges: readonly RangeOfRow[], pivots: readonly number[]): RangeOfRow[][] {
  const sides = Array.from({ length: 2 * pivots.length + 1 }, (): RangeOfRow[] => []);
  for (const range of ranges) {
    const last = sideOf(range.to, pivots);
    for (let side = sideOf(range.from, pivots); side <= last; side++) sides[side]?.push(range);
  }
  return sides;
}

/** A look-up by value takes one step and one by range many, so of two alike the first is better. */
function mostVariedColumn({
  positions,
  rows,
  columns,
}: TableNode<readonly unknown[]>): number | undefined {
  const varieties = columns.map((column) => {
    const cells = positions.map((position) => rows[position]?.[column] as Cell);
    const ends = new Set(cells.flatMap(endsOfCell).filter(Number.isFinite));
    return new Set(cells.flatMap(valuesOfCell)).size + Math.sqrt(ends.size);
  });
  const most = Math.max(...varieties);
  return most > 0 ? columns[varieties.indexOf(most)] : undefined;
}

/** The only values for which a cell holds, if it lists them. */
function valuesOfCell(cell: Cell): readonly CellValue[] {
  return typeof cell !== "object" ? [cell] : cell && "length" in cell ? cell : [];
}

function endsOfCell(cell: Cell): [from: number, to: number] {
  const { gt, gte, lt, lte } = (typeof cell === "object" && cell ? cell : {}) as NumberRange;
  return [gt ?? gte ?? -Infinity, lt ?? lte ?? Infinity];
}
