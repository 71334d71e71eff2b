import { expect, test } from "vitest";
import { buildTables } from "../../src/optimise/build-tables.js";
import { all, any, equals, prefix, suffix } from "../support/ir.js";

const [FIVE, SIX] = [[..."edcba"], [..."fedcba"]];

test.each([
  [any(...[...FIVE, "a"].map(equals)), any(...FIVE.map(equals))],
  [any(...SIX.map(equals)), { kind: "stringSet", texts: SIX }],
  [any(...["ab", ...FIVE, "ex"].map(prefix)), any(...FIVE.map(prefix))],
  [any(...SIX.map(prefix)), { kind: "prefixTrie", texts: SIX }],
  [any(prefix("undefined"), prefix("z")), any(prefix("undefined"), prefix("z"))],
  [any(suffix("a"), prefix("b"), equals("c")), any(equals("c"), prefix("b"), suffix("a"))],
  [all(...SIX.map(prefix)), all(...SIX.map(prefix))],
])("six distinct alternatives of a kind make a table: case %#", (node, expected) => {
  expect(buildTables(node)).toEqual(expected);
});
