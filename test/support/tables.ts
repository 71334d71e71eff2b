import { expect } from "vitest";
import { asTable, bothEngines, compiled, rule, sourceOf } from "./modules.js";

/** The policy as code and as a table, each checked against the interpreter. */
export async function bothForms(rules, options) {
  const code = await bothEngines({ rules }, options);
  const table = await compiled(asTable([sourceOf({ rules })]), options);
  const agreed = (name) => (input) => {
    const answer = code[name](input);
    expect(table[name](input), "the table disagrees").toEqual(answer);
    return answer;
  };
  return { decide: agreed("decide"), decideConnection: agreed("decideConnection") };
}

/**
 * Checks rows of a `match`, inputs that meet it and inputs that do not. Compiling is slow, so one
 * module holds all the rows, and a variable of its own switches each one on.
 */
export async function expectMatches(rows, callOf, settings = {}) {
  const { action = "deny", fn = "decide", ...options } = settings;
  const rules = rows.map(([match], at) =>
    rule(action, { ...match, when: { ...match.when, env: { ...match.when?.env, [at]: "[xy]" } } }),
  );
  const module = await bothForms(rules, options);
  rows.forEach(([match, yes, no], at) => {
    const meets = (input) => {
      const call = callOf(input);
      return module[fn]({ ...call, env: { ...call.env, [at]: "x" } }).action === action;
    };
    expect.soft([...yes, ...no].filter(meets), JSON.stringify(match)).toEqual(yes);
  });
}

/** Rows whose first entry is only the part of a `match` that `matchOf` does not supply. */
export const under = (matchOf, rows) => rows.map(([part, ...rest]) => [matchOf(part), ...rest]);

export const withArguments = (value) => ({ tool: "t", arguments: value, cwd: "/ws" });

/** A value that many lists, or objects, deep. */
export const inLists = (levels, value) => (levels === 0 ? value : [inLists(levels - 1, value)]);
export const inObjects = (levels, value) =>
  levels === 0 ? value : { a: inObjects(levels - 1, value) };
