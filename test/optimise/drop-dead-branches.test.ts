import { expect, test } from "vitest";
import { dropDeadBranches } from "../../src/optimise/drop-dead-branches.js";
import { all, any, equals } from "../support/ir.js";

const sameAs = (value) => ({ kind: "sameAsOneOf", values: [value] });

test.each([
  ["a repeat goes", [equals("a"), equals("b"), equals("a")], [0, 1]],
  ["what never holds goes", [any(), equals("a")], [1]],
  ["what follows a catch-all goes", [equals("a"), all(), equals("b")], [0, 1]],
  ["even if that is the first", [all(), equals("a")], [0]],
  ["-0 is no repeat of 0", [sameAs(0), sameAs(-0)], [0, 1]],
])("%s", (_, conditions, kept) => {
  const search = conditions.map((condition, result) => ({ condition, result }));
  expect(dropDeadBranches(search).map(({ result }) => result)).toEqual(kept);
});
