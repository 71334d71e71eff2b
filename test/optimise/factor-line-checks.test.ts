import { expect, test } from "vitest";
import { factorLineChecks } from "../../src/optimise/factor-line-checks.js";
import { all, any, equals, ONE_LINE, prefix, suffix } from "../support/ir.js";

const [a, b, c] = [prefix("a"), suffix("b"), equals("c")];

test.each([
  [any(all(a, ONE_LINE), c, all(b, ONE_LINE)), any(c, all(any(a, b), ONE_LINE))],
  [any(all(a, ONE_LINE), ONE_LINE), ONE_LINE],
  [any(all(a, b), c), any(all(a, b), c)],
  [all(a, ONE_LINE), all(a, ONE_LINE)],
])("alternatives share one look for line breaks: case %#", (node, expected) => {
  expect(factorLineChecks(node)).toEqual(expected);
});
