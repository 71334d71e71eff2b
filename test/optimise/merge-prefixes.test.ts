import { expect, test } from "vitest";
import { mergePrefixes } from "../../src/optimise/merge-prefixes.js";
import { all, any, equals, glob, ONE_LINE, prefix, regex, some } from "../support/ir.js";
import { substring, suffix, times } from "../support/ir.js";

const tokens = (...tests) => some("tokens", tests.length > 1 ? any(...tests) : tests[0]);
const numbers = (count) => times(count, (at) => equals(`${at}`));
const SCANS = [suffix("x"), all(suffix("x"), ONE_LINE), all(substring("x"), ONE_LINE), glob("?*")];

test.each([
  [tokens(prefix("a")), tokens(regex("^a"))],
  [tokens(all(prefix("a"), ONE_LINE)), tokens(regex("^a.*$"))],
  [tokens(equals("a"), prefix("b")), tokens(regex("^(?:a$|b)"))],
  [tokens(...numbers(12)), tokens(regex("^(?:0|1|2|3|4|5|6|7|8|9|10|11)$"))],
  [tokens(...SCANS, equals("a")), any(tokens(regex("^a$")), tokens(...SCANS))],
  [
    some("tool", any(regex("^a.*b$"), prefix("c"), all(suffix("e"), regex("^d.*e$")))),
    some("tool", any(prefix("c"), regex("^(?:a.*b|d.*e)$"))),
  ],
])("anchored patterns become one regex: case %#", (node, expected) => {
  expect(mergePrefixes(node)).toEqual(expected);
});

test.each([
  tokens(equals("a")),
  tokens(...numbers(13)),
  tokens(...SCANS),
  some("tool", any(equals("a"), prefix("b"))),
  any(equals("a"), prefix("b")),
])("where a regex gains nothing there is none: case %#", (node) => {
  expect(mergePrefixes(node)).toBe(node);
});
