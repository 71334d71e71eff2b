// Small changes to an extended rulebook's inputs that keep them to its schema.
import { isObject } from "../../../templates/values.js";
import type { Cell, Table } from "../../policy/table.js";
import {
  isOptional,
  membersOf,
  sortsOf,
  typeAt,
  withoutUndefined,
  type ValueType,
} from "../../policy/value-type.js";
import { rangeOf, valuesOfCell } from "./cells.js";
import { isDate, SAMPLE_DATE, sampleOf, valuesIn, type InputSpace } from "./input-space.js";

export type Move = (inputs: object) => object;
type Change = (old: never) => unknown;
export type Path = (string | number)[];

const STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e9];
const DAY = 24 * 60 * 60 * 1000;
const MOST_NAMED = 12;
const MOST_ENTRIES = 64;

/** In groups of rivals: one for each place in the inputs, and one for each table. `wanted` are values to try first. */
export function movesFor(inputs: object, space: InputSpace, wanted: unknown[]): Move[][] {
  const named = [...new Set([...wanted, ...valuesIn(inputs), ...space.named])];
  const ofPlaces = placesIn(inputs, space.type, []).map(({ path, type }) => {
    const key = keyOf(path);
    const sample = sampleOf(type, key, space);
    // The solver's model, or the other side's schema, may have put a value of another sort there.
    const usable = (old: unknown) => (isOfSort(old, type) ? old : sample);
    return changesOf(type, key, space, named).map(
      (change): Move =>
        (given) =>
          changed(given, path, (old) => change(usable(old) as never)) as object,
    );
  });
  return [...ofPlaces, ...space.tables.map((table) => movesToRows(table, space))];
}

function isOfSort(value: unknown, type: ValueType): boolean {
  const sort = Array.isArray(value) ? "list" : value === null ? "null" : typeof value;
  return value !== undefined && sortsOf(type).some((one) => one === sort || one === "unknown");
}

export const keyOf = (path: Path): string =>
  String(path.findLast((step) => typeof step === "string"));

/** A list's entries, or an object's declared fields. */
export function membersIn(value: unknown, type: ValueType): [string | number, ValueType][] {
  const present = withoutUndefined(type);
  return present.kind === "list" && Array.isArray(value)
    ? value.map((_, at) => [at, present.of])
    : Object.entries(present.kind === "object" && isObject(value) ? present.fields : {});
}

function placesIn(value: unknown, type: ValueType, path: Path): { path: Path; type: ValueType }[] {
  const members = membersIn(value, type).filter(([key]) => typeof key === "string" || key < 3);
  return members.flatMap(([key, ofKey]) => [
    ...placesIn((value as Record<string, unknown>)[key], ofKey, [...path, key]),
    { path: [...path, key], type: ofKey },
  ]);
}

/** A copy with the value at a path changed. `undefined` takes a field out. */
export function changed(value: unknown, path: Path, change: (old: unknown) => unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return change(value);
  if (Array.isArray(value))
    return value.map((entry: unknown, at) => (at === key ? changed(entry, rest, change) : entry));
  if (!isObject(value)) return value;
  const entries = Object.entries({ ...value, [key]: changed(value[key], rest, change) });
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

function changesOf(type: ValueType, key: string, space: InputSpace, named: unknown[]): Change[] {
  const to = (values: unknown[]) => values.map((value) => () => value);
  const allTexts = named.filter((one) => typeof one === "string");
  const texts = allTexts.slice(0, MOST_NAMED);
  const numbers = named.filter((one) => typeof one === "number").slice(0, MOST_NAMED);
  const ofMember = (member: ValueType): Change[] => {
    switch (member.kind) {
      case "literal":
        return to([member.value]);
      case "boolean":
        return to([true, false]);
      case "integer":
        return [...to(near(numbers).filter(Number.isInteger)), ...steps(STEPS)];
      case "number":
        return [...to(near(numbers)), ...steps([...STEPS, 0.5, 0.1, 0.01])];
      case "string":
        return space.dateKeys.has(key) ? dateChanges(allTexts) : textChanges(texts);
      case "list":
        return listChanges(sampleOf(member.of, key, space));
      case "unknown":
        return to([...texts, ...numbers]);
      default:
        return [];
    }
  };
  const presence: Change[] = isOptional(type) ? [(old) => old, () => undefined] : [];
  return [...presence, ...membersOf(type).flatMap(ofMember)];
}

const near = (numbers: number[]) => [...numbers.flatMap((one) => [one, one + 1]), 0];

function steps(sizes: number[]): Change[] {
  const moved = (old: number, by: number) => Number((old + by).toPrecision(15));
  return sizes.flatMap((size) => [size, -size].map((by) => (old: number) => moved(old, by)));
}

function dateChanges(texts: string[]): Change[] {
  const later = (days: number) => (old: string) =>
    new Date((Date.parse(old) || Date.parse(SAMPLE_DATE)) + days * DAY)
      .toISOString()
      .replace("T00:00:00.000Z", "");
  const shifts = [1, 10, 100, 1000, 10_000, 0.25].flatMap((days) => [later(days), later(-days)]);
  return [
    ...shifts,
    ...[...texts.filter(isDate).slice(0, MOST_NAMED), "no date"].map((text) => () => text),
  ];
}

function textChanges(texts: string[]): Change[] {
  const respelled = texts
    .flatMap((text) => [text.toLowerCase(), text.toUpperCase(), ` ${text}`])
    .filter((text) => !texts.includes(text))
    .slice(0, MOST_NAMED);
  return [
    ...["another", ...texts, ""].map((text) => () => text),
    ...[...texts, "x", "x".repeat(10)].map((text) => (old: string) => old + text),
    (old: string) => old.slice(0, -1),
    (old: string) => old.toUpperCase(),
    ...respelled.map((text) => () => text),
  ];
}

function listChanges(entry: unknown): Change[] {
  return [
    (old: unknown[]) => [...old, entry].slice(0, MOST_ENTRIES),
    (old: unknown[]) => [...old, ...old].slice(0, MOST_ENTRIES),
    (old: unknown[]) => old.slice(0, -1),
  ];
}

/** Each gives the fields that a row tests the values that it names. */
function movesToRows({ columns, rows }: Table, space: InputSpace): Move[] {
  const spacing = Math.ceil(rows.length / MOST_NAMED);
  const fields = columns.map(({ name }) => typeAt(space.type, name) && name.split("."));
  return rows
    .filter((_, at) => at % spacing === 0)
    .map(
      ({ cells }) =>
        (inputs) =>
          fields.reduce((given: object, path, at) => {
            const value = valueInside(cells[at] ?? null);
            return path && value !== undefined
              ? (changed(given, path, () => value) as object)
              : given;
          }, inputs),
    );
}

function valueInside(cell: Cell): unknown {
  const range = rangeOf(cell);
  if (!range) return valuesOfCell(cell)[0];
  return range.gte ?? range.lte ?? (range.gt === undefined ? Number(range.lt) - 1 : range.gt + 1);
}
