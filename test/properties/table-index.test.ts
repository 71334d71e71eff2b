import fc from "fast-check";
import { expect, test } from "vitest";
import { firstRow, rowHolds, tableIndex } from "../../templates/rulebook/table.js";
import { seeded } from "../support/seeded.js";

/** With enough distinct ends that a column of ranges is split on several levels. */
const end = fc.integer({ min: -150, max: 150 });
const range = fc
  .tuple(end, fc.nat(40), fc.constantFrom("gt", "gte"), fc.constantFrom("lt", "lte"))
  .map(([from, width, low, high]) => ({ [low]: from, [high]: from + width }));
const cell = fc.oneof(
  { arbitrary: range, weight: 30 },
  { arbitrary: end, weight: 4 },
  fc.array(end, { minLength: 1, maxLength: 3 }),
  fc.constantFrom("gt", "gte", "lt", "lte").chain((side) => end.map((one) => ({ [side]: one }))),
  fc.oneof(
    fc.constant(null),
    end.map((one) => ({ not: [one] })),
  ),
);
const value = fc.oneof(
  { arbitrary: end, weight: 10 },
  { arbitrary: end.map((one) => one + 0.5), weight: 10 },
  fc.constantFrom(undefined, "5", -0, 1e9, -1e9),
);
const table = fc.integer({ min: 1, max: 3 }).chain((columns) => {
  const listOf = (one, count) =>
    fc.array(fc.tuple(...Array(columns).fill(one)), { minLength: count, maxLength: count });
  return fc.tuple(fc.constant(columns), listOf(cell, 600), listOf(value, 300));
});

test("the index finds the row that a scan finds", () =>
  fc.assert(
    fc.property(table, ([columns, rows, inputs]) => {
      const index = tableIndex(rows, columns);
      expect(inputs.map((values) => rows.indexOf(firstRow(index, values)))).toEqual(
        inputs.map((values) => rows.findIndex((row) => rowHolds(row, values))),
      );
    }),
    { ...seeded(40), endOnFailure: true },
  ));
