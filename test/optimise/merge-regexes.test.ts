import { expect, test } from "vitest";
import { mergeRegexes } from "../../src/optimise/merge-regexes.js";
import { any, equals, prefix, regex, substring, suffix } from "../support/ir.js";
import { bothEngines, rule } from "../support/modules.js";

test("regexes become one where they have the same flags and the same anchor", () => {
  const list = any(
    regex("^a$"),
    regex("b"),
    equals("c"),
    regex("^d"),
    regex("e"),
    regex("^f", "u"),
  );
  expect(mergeRegexes(list)).toEqual(
    any(equals("c"), regex("^(?:a$|d)"), regex("b|e"), regex("^f", "u")),
  );
});

test("so do starts, ends and parts of a text, and a lone one stays as it is", () => {
  expect(mergeRegexes(any(prefix("a."), suffix("b"), substring("c")))).toEqual(
    any(prefix("a."), regex("b$|c")),
  );
  expect(mergeRegexes(any(prefix("a."), prefix("b")))).toEqual(regex("^(?:a\\.|b)"));
});

test("a user's regexes stay apart", async () => {
  const rules = [rule("deny", { params: { a: ["^x|y", "^z"] } })];
  const { decide } = await bothEngines({ rules }, { patternMode: "regex" });
  expect(decide({ tool: "t", arguments: { a: "-y" } }).action).toBe("deny");
});
