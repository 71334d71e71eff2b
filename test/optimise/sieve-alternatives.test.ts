import { expect, test } from "vitest";
import { sieveAlternatives } from "../../src/optimise/sieve-alternatives.js";
import { all, any, glob, ONE_LINE, prefix, regex, some, substring, suffix } from "../support/ir.js";

const tokens = (where) => some("tokens", where);
const TWO = [substring("a."), all(suffix("b"), ONE_LINE)];

test("three scans share a sieve, and one regex confirms", () => {
  expect(sieveAlternatives(tokens(any(...TWO, prefix("p"), substring("c"))))).toEqual(
    any(
      tokens(prefix("p")),
      all(tokens(regex("a\\.|b$|c")), tokens(regex("^(?:[^]*a\\.|.*b$|[^]*c)"))),
    ),
  );
});

test("if one needs the general matcher, each confirms for itself", () => {
  const scans = any(...TWO, all(substring("c"), glob("*c?*")));
  expect(sieveAlternatives(tokens(scans))).toEqual(all(tokens(regex("a\\.|b$|c")), tokens(scans)));
});

test.each([prefix("c"), substring("é"), all()])("two scans and %j get no sieve", (third) => {
  const node = tokens(any(...TWO, third));
  expect(sieveAlternatives(node)).toBe(node);
});
