// Splits the values of a table's column into parts that some rows treat alike.
import { addTo } from "../../../templates/values.js";
import type { Cell, CellValue, NumberRange } from "../../policy/table.js";
import {
  admits,
  isOnly,
  isOptional,
  membersOf,
  withoutUndefined,
  type ValueType,
} from "../../policy/value-type.js";
import { cellHolds, highEndOf, lowEndOf, rangeOf, valuesOfCell } from "./cells.js";

export interface Part {
  /** Its values. `undefined` is for a missing one. */
  cell: Cell | undefined;
  /** The rows that hold for them, in order. */
  rows: number[];
  isBetweenRanges: boolean;
}

/** Values that no cell can tell apart, and one of them. */
interface Atom {
  cell: Cell | undefined;
  value: unknown;
  rows: number[];
}

/** `cellsByRow` has the cells that are not empty. None once `spend` says to stop. */
export function partsOfColumn(
  type: ValueType,
  cellsByRow: Cell[][],
  rows: number[],
  spend: (steps: number) => boolean,
): Part[] | undefined {
  const cells = rows.flatMap((row) => cellsByRow[row] ?? []);
  const present = withoutUndefined(type);
  const choices = choicesOf(present);
  const isNumbers = !choices && isOnly(present, "number");
  const atoms = isNumbers ? numberAtoms(present, cells) : valueAtoms(choices, cells);
  const missing = isOptional(type) ? [atomOf(undefined, undefined)] : [];
  const byValue = new Map(atoms.map((atom) => [atom.value, atom]));

  for (const row of rows) {
    const own = cellsByRow[row] ?? [];
    const [first = null, ...others] = own;
    const [listed, range] = [valuesOfCell(first), isNumbers && rangeOf(first)];
    const near =
      listed.length > 0
        ? [...new Set(listed)].flatMap((value) => byValue.get(value) ?? [])
        : range
          ? atomsAround(atoms, own)
          : [...atoms, ...missing];
    if (!spend(near.length + 1)) return undefined;
    for (const { value, rows: holding } of near)
      if ((listed.length > 0 ? others : own).every((cell) => cellHolds(cell, value)))
        holding.push(row);
  }
  return [
    ...(isNumbers ? joinedRanges(atoms, cells.some(rangeOf)) : joinedValues(atoms)),
    ...missing.map(partOf),
  ];
}

const atomOf = (cell: Cell | undefined, value: unknown): Atom => ({ cell, value, rows: [] });
const partOf = ({ cell, rows }: Atom): Part => ({ cell, rows, isBetweenRanges: false });

function choicesOf(type: ValueType): CellValue[] | undefined {
  const lists = membersOf(type).map((one) =>
    one.kind === "literal" ? [one.value] : one.kind === "boolean" ? [true, false] : undefined,
  );
  return lists.includes(undefined) ? undefined : (lists.flat() as CellValue[]);
}

function namedIn(cell: Cell): readonly CellValue[] {
  if (typeof cell === "object" && cell && "not" in cell) return cell.not;
  const range = rangeOf(cell);
  return range ? (Object.values(range) as number[]) : valuesOfCell(cell);
}

function valueAtoms(choices: CellValue[] | undefined, cells: Cell[]): Atom[] {
  const values = [...new Set(choices ?? cells.flatMap(namedIn))];
  const others = choices ? [] : [atomOf({ not: values }, Symbol("other"))];
  return [...values.map((value) => atomOf(value, value)), ...others];
}

/** Rising: each number that a cell names, and those between two such. */
function numberAtoms(type: ValueType, cells: Cell[]): Atom[] {
  const points = [...Float64Array.from(new Set(cells.flatMap(namedIn) as number[])).sort()];
  return [...points, undefined].flatMap((lt, at) => {
    const gt = points[at - 1];
    const between = { ...(gt !== undefined && { gt }), ...(lt !== undefined && { lt }) };
    const inside =
      gt === undefined
        ? [-Number.MAX_VALUE]
        : lt === undefined
          ? [Number.MAX_VALUE]
          : [Math.floor(gt) + 1, gt / 2 + lt / 2];
    const value = inside.find((one) => admits(type, one) && cellHolds(between, one));
    return [
      ...(value === undefined ? [] : [atomOf(between, value)]),
      ...(lt !== undefined && admits(type, lt) ? [atomOf({ gte: lt, lte: lt }, lt)] : []),
    ];
  });
}

function atomsAround(atoms: Atom[], cells: Cell[]): Atom[] {
  const ranges = cells.flatMap((cell) => rangeOf(cell) ?? []);
  const countBelow = (number: number) => {
    let [low, high] = [0, atoms.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((atoms[middle]?.value as number) < number) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const [from, to] = [Math.max(...ranges.map(lowEndOf)), Math.min(...ranges.map(highEndOf))];
  return atoms.slice(countBelow(from), countBelow(to) + 1);
}

function joinedValues(atoms: Atom[]): Part[] {
  const isValue = ({ cell }: Atom) => typeof cell !== "object";
  const alike = new Map<string, Atom[]>();
  for (const atom of atoms.filter(isValue)) addTo(alike, atom.rows.join(), atom);
  return [
    ...[...alike.values()].map((group) => ({
      ...partOf(group[0] as Atom),
      cell: group.map(({ value }) => value as CellValue),
    })),
    ...atoms.filter((atom) => !isValue(atom)).map(partOf),
  ];
}

function joinedRanges(atoms: Atom[], hasRanges: boolean): Part[] {
  const isAlike = (a: Atom, b: Atom | undefined) =>
    a.rows.length === b?.rows.length && a.rows.every((row, at) => row === b.rows[at]);
  const firsts = atoms.filter((atom, at) => !isAlike(atom, atoms[at - 1]));
  const lasts = atoms.filter((atom, at) => !isAlike(atom, atoms[at + 1]));
  return firsts.map(({ cell, rows }, at) => {
    const [{ gt, gte }, { lt, lte }] = [cell, lasts[at]?.cell] as [NumberRange, NumberRange];
    const ends = Object.entries({ gt, gte, lt, lte }).filter(([, end]) => end !== undefined);
    const isBetweenRanges = hasRanges && at > 0 && at < firsts.length - 1;
    return {
      cell: ends.length > 0 ? Object.fromEntries(ends) : { not: [] },
      rows,
      isBetweenRanges,
    };
  });
}
