import { expect, test } from "vitest";
import { mergeRegexes } from "../../src/optimise/merge-regexes.js";
import { any, equals, regex } from "../support/ir.js";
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

test("a user's regexes stay apart", async () => {
  const rules = [rule("deny", { params: { a: ["^x|y", "^z"] } })];
  const { decide } = await bothEngines({ rules }, { patternMode: "regex" });
  expect(decide({ tool: "t", arguments: { a: "-y" } }).action).toBe("deny");
});
