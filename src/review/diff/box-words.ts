import { OTHER, type Axis, type Box, type Cell } from "../../analysis/boxes.js";
import { oneOf } from "../../diagnostics/wording.js";
import type { Scalar } from "../../ir/condition.js";
import type { Fact } from "../../ir/fact.js";
import { valueWords } from "./words.js";

/** Such as `tier is gold, amount over 500 up to 750`. What the boxes share is said once. */
export function boxesWords(boxes: Box[], nameOf: (fact: Fact) => string): string {
  const clauses = boxes.map((box) =>
    [...box].map(([axis, cells]) => axisWords(nameOf(axis.fact), axis, cells)),
  );
  const shared =
    clauses[0]?.filter((clause) => clauses.every((list) => list.includes(clause))) ?? [];
  const choices = clauses.map((list) =>
    list.filter((clause) => !shared.includes(clause)).join(" and "),
  );
  const choice = choices.includes("") ? [] : [`either ${choices.join(", or ")}`];
  return [...shared, ...choice].join(", ") || "any input";
}

function axisWords(field: string, axis: Axis, cells: Cell[]): string {
  const [test] = axis.tests;
  if (test?.kind === "contains")
    return `${field} ${cells[0]?.passed.has(test) ? "contains" : "lacks"} ${valueWords(test.value)}`;

  const inside = cells.flatMap(({ values }) => values);
  const outside = axis.cells.flatMap((cell) => (cells.includes(cell) ? [] : cell.values));
  if (test?.kind === "hasType")
    return `${field} is ${cells[0]?.passed.has(test) ? "present" : "missing"}`;
  if (
    axis.fact.name === "free" &&
    axis.fact.words.startsWith("(") &&
    new Set(inside).size === 1 &&
    typeof inside[0] === "boolean"
  )
    return inside[0] ? field : `not ${field}`;
  const isOrdered = axis.tests.some(({ kind }) => kind === "compare");
  const isUnlisted = (value: unknown) =>
    value === OTHER || (!isOrdered && typeof value === "number" && !isAmong(axis.constants, value));
  // A set with values that no test names can be said only by what it leaves out.
  const isOpen = inside.some(isUnlisted);
  const said = isOpen ? outside : inside;
  const ranges = isOrdered ? rangesIn(axis, said) : [];
  const listed = said.filter(
    (value) =>
      value !== undefined &&
      !(isOrdered && typeof value === "number") &&
      !(Object.is(value, -0) && isAmong(said, 0)),
  );
  const names = [...new Set(listed.map((value) => valueWords(value as Scalar))), ...ranges];
  const hasMissing = said.includes(undefined);
  if (isOpen) {
    const limits = [
      ...(hasMissing ? ["present"] : []),
      ...(names.length > 0 ? [`not ${oneOf(names)}`] : []),
    ];
    return `${field} is ${limits.join(" and ")}`;
  }
  const needsVerb = hasMissing || !/^(?:over|under|from|up to|at least) /.test(names[0] ?? "");
  return `${field}${needsVerb ? " is" : ""} ${oneOf(hasMissing ? ["missing", ...names] : names)}`;
}

const isAmong = (values: unknown[], value: unknown) => values.some((one) => Object.is(one, value));

/** A constant, or the numbers between two constants. */
interface Interval {
  low: number;
  high: number;
}

/** The numbers among `values`, which stand for the intervals that they lie in, as ranges. */
function rangesIn({ constants, cells }: Axis, values: unknown[]): string[] {
  const points = [...new Set(constants.filter((one) => typeof one === "number"))].sort(
    (a, b) => a - b,
  );
  const intervals = [...points, Infinity].flatMap((high, at): Interval[] => [
    { low: points[at - 1] ?? -Infinity, high },
    { low: high, high },
  ]);
  const hasSome = (list: unknown[], { low, high }: Interval) =>
    list.some(
      (value) =>
        typeof value === "number" &&
        (low === high ? Object.is(value, low) : low < value && value < high),
    );
  const possible = cells.flatMap((cell) => cell.values);
  const runs: Interval[][] = [[]];
  // Between 1 and 2 there is no integer, so that interval parts no range of them.
  for (const interval of intervals.filter((one) => hasSome(possible, one))) {
    if (hasSome(values, interval)) runs.at(-1)?.push(interval);
    else runs.push([]);
  }
  return runs.flatMap((run) => (run[0] ? rangeWords(run[0], run.at(-1) as Interval) : []));
}

function rangeWords(first: Interval, last: Interval): string {
  const [{ low }, { high }] = [first, last];
  if (low === high) return String(low);
  const [hasLow, hasHigh] = [first.high === low, last.low === high];
  const to = `${hasHigh ? "up to" : "under"} ${high}`;
  if (low === -Infinity) return high === Infinity ? "a number" : to;
  if (high === Infinity) return `${hasLow ? "at least" : "over"} ${low}`;
  if (hasHigh) return `${hasLow ? "from" : "over"} ${low} ${to}`;
  return `${hasLow ? "at least" : "over"} ${low} but ${to}`;
}
