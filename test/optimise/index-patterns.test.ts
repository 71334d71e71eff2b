import { expect, test } from "vitest";
import { indexPatterns } from "../../src/optimise/index-patterns.js";
import { all, any, equals, glob, ONE_LINE, prefix, regex } from "../support/ir.js";
import { substring, suffix, times } from "../support/ir.js";

const PATTERNS = [
  ...times(12, (at) => ({ keys: [`a${at + 10}`], test: substring(`a${at + 10}`) })),
  { keys: ["md$"], test: all(suffix("md"), ONE_LINE) },
  { keys: ["one", "two"], test: regex("one|two") },
  { keys: ["^ab"], test: glob("ab?*") },
  { keys: [""], test: glob("?*") },
];
const SCANS = PATTERNS.map(({ test }) => test);
const OTHERS = [equals("a"), prefix("b")];

test("sixteen patterns that each scan the text get an index", () => {
  expect(indexPatterns(any(...SCANS, ...OTHERS))).toEqual(
    any(...OTHERS, { kind: "patternIndex", patterns: PATTERNS }),
  );
});

test("fifteen do not, and nor do tests that must all hold", () => {
  for (const node of [any(...SCANS.slice(1), ...OTHERS), all(...SCANS)]) {
    expect(indexPatterns(node)).toBe(node);
  }
});
