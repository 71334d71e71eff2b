import { expect, test } from "vitest";
import { optimise } from "../../src/optimise/optimise.js";
import { all, any, equals, ONE_LINE, programOf, regex, some, times } from "../support/ir.js";
import { rule } from "../support/modules.js";

test.each([0, 50, 998])(
  "a rule's test is the same beside %d others, and its twin is dropped",
  (count) => {
    const first = rule("deny", { argv: { command: ["git", "npm*", "yarn*"] } });
    const others = times(count, (at) => rule("ask", { tools: `tool${at}` }));
    const { call } = optimise(programOf([first, first, ...others])).searches;
    const where = any(equals("git"), all(regex("^(?:npm|yarn)"), ONE_LINE));
    expect([call.length, call[0].condition]).toEqual([count + 1, some("commandWords", where)]);
  },
);
