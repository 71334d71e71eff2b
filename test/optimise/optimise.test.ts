import { expect, test } from "vitest";
import { optimise } from "../../src/optimise/optimise.js";
import {
  all,
  any,
  equals,
  ONE_LINE,
  prefix,
  programOf,
  regex,
  some,
  times,
} from "../support/ir.js";
import { rule } from "../support/modules.js";

function optimised(otherRules) {
  const first = rule("deny", { argv: { command: ["git", "npm*", "yarn*"] } });
  const others = times(otherRules, (at) => rule("ask", { tools: `tool${at}` }));
  const { searches, argvSieves } = optimise(programOf([first, first, ...others]));
  return [searches.call.length, searches.call[0].condition, argvSieves?.length];
}

test("straight-line code gets regexes and sieves, and dead rules do not count against it", () => {
  expect(optimised(49)).toEqual([50, some("commandWords", regex("^(?:git|npm.*|yarn.*)$")), 1]);
});

test("a table gets plain tests", () => {
  const where = any(equals("git"), all(any(prefix("npm"), prefix("yarn")), ONE_LINE));
  expect(optimised(50)).toEqual([51, some("commandWords", where), undefined]);
});
