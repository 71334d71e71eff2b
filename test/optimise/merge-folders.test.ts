import { expect, test } from "vitest";
import { mergeFolders } from "../../src/optimise/merge-folders.js";
import { any, equals, prefix, regex, some, substring, suffix } from "../support/ir.js";

const onPaths = (...tests) => some("operands", tests.length > 1 ? any(...tests) : tests[0]);

test("names at the start of a path or after any slash become one regex, and the rest stay", () => {
  const names = [equals(".env"), suffix("/.env"), prefix("keys/"), substring("/keys/")];
  const merged = onPaths(regex("(?:^|/)(?:\\.env$|keys/)"));
  expect(mergeFolders(onPaths(...names))).toEqual(merged);
  expect(mergeFolders(onPaths(equals("a"), ...names))).toEqual(any(merged, onPaths(equals("a"))));
});

test.each([onPaths(equals("a"), suffix("/b")), onPaths(equals("a"), suffix("a")), equals("a")])(
  "%j has no such name",
  (condition) => {
    expect(mergeFolders(condition)).toBe(condition);
  },
);
