import { expect, test } from "vitest";
import { lowerCondition, schemaFault } from "../../src/lower/rulebook-condition.js";
import { all, any, not, some } from "../support/ir.js";

const EXISTS = { kind: "exists" };
const sameAs = (...values) => ({ kind: "sameAsOneOf", values });
const leaf = (operator, value) => lowerCondition({ field: "a", operator, value });

test.each([
  ["eq", null, sameAs(null)],
  ["neq", {}, EXISTS],
  ["in", [1, [2], {}, "3"], sameAs(1, "3")],
  ["not_in", [1], all(EXISTS, not(sameAs(1)))],
  ["not_in", [], EXISTS],
  ["not_contains", undefined, EXISTS],
  ["lte", 1, { kind: "compare", operator: "<=", value: 1 }],
])("%s %j", (operator, value, where) => {
  expect(leaf(operator, value)).toEqual(some("field a", where));
});

test.each([
  ["eq", undefined],
  ["eq", [1]],
  ["in", []],
  ["not_in", 1],
  ["contains", {}],
  ["gt", "1"],
])("%s %j never holds", (operator, value) => {
  expect(leaf(operator, value)).toEqual(any());
});

test("a schema tests each field once", () => {
  const type = "string";
  const mistyped = not({ kind: "hasType", type });
  expect(schemaFault({})).toEqual(any());
  expect(schemaFault({ required: ["a", "b"], properties: { b: { type }, c: { type } } })).toEqual(
    any(
      some("field a", not(EXISTS)),
      some("field b", mistyped),
      some("field c", all(EXISTS, mistyped)),
    ),
  );
});
