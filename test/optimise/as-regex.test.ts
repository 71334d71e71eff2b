import { expect, test } from "vitest";
import { branchFor, oneOfBranches } from "../../src/optimise/as-regex.js";
import { all, equals, glob, ONE_LINE, prefix, regex, substring, suffix } from "../support/ir.js";

test.each([
  [equals("a.b"), "a\\.b$"],
  [prefix("a"), "a"],
  [suffix("a"), "[^]*a$"],
  [substring("a"), "[^]*a"],
  [all(prefix("a"), ONE_LINE), "a.*$"],
  [all(suffix("a"), ONE_LINE), ".*a$"],
  [all(substring("a"), ONE_LINE), "(?=.*$).*a"],
  [regex("^a.*b$"), "a.*b$"],
  [all(substring("b"), regex("^a.*b")), "a.*b"],
])("%j is the branch %s", (condition, branch) => {
  expect(branchFor(condition)).toBe(branch);
});

test.each([
  all(),
  ONE_LINE,
  regex("a^"),
  regex("^a", "u"),
  all(equals("a"), ONE_LINE),
  all(prefix("a"), glob("a?*")),
  all(prefix("a"), ONE_LINE, suffix("b")),
])("%j is no branch", (condition) => {
  expect(branchFor(condition)).toBeUndefined();
});

test.each([
  [["a$"], "^a$"],
  [["a$", "b\\\\$"], "^(?:a|b\\\\)$"],
  [["a$", "b"], "^(?:a$|b)"],
  [["a$", "b\\$"], "^(?:a$|b\\$)"],
  [["a$", "(?=.*$)b"], "^(?:a$|(?=.*$)b)"],
])("the branches %j share an end only if each has it", (branches, source) => {
  expect(oneOfBranches(branches)).toEqual(regex(source));
});

test.each([
  [["git status$", "git stash$"], "^git (?:status|stash)$"],
  [["npm run a", "npm run b", "npm test"], "^npm (?:run a|run b|test)"],
  [["mcp__S3__get", "mcp__S3__put"], "^mcp__S3__(?:get|put)"],
  [["git a", "gitk a"], "^(?:git a|gitk a)"],
  [["a\\. b", "a\\. c"], "^(?:a\\. b|a\\. c)"],
])("the branches %j share a start of whole words only", (branches, source) => {
  expect(oneOfBranches(branches)).toEqual(regex(source));
});
