import { expect, test } from "vitest";
import { emitBranches } from "../../src/emit/branches.js";
import { js } from "../../src/emit/code.js";
import { Tables } from "../../src/emit/tables.js";
import { all, any, equals, not, some } from "../support/ir.js";

const access = ({ name }) => ({ list: { text: `${name}()`, words: new Set() }, item: js`item` });

/** The statements on one line, with `has(a)` for a test and a number for each rule's result. */
function shapeOf(conditions) {
  const branches = conditions.map((condition, result) => ({ condition, result, source: [] }));
  const scope = { tables: new Tables(), root: js`x`, access };
  const { text } = emitBranches(branches, scope, (result) => js`${result}`, js`none;`);
  return text
    .replace(/\s+/g, " ")
    .replace(/\.includes\("(\w)"\)/g, ":$1")
    .replace(/\{ return (\d); \}/g, "$1;")
    .trim();
}
const has = (fact, text) => some(fact, equals(text));
const [TOOL, AGENT] = [has("tool", "t"), has("agents", "a")];

test.each([
  [[AGENT], "if (agents():a) 0; none;"],
  [[AGENT, all()], "if (agents():a) 0; return 1;"],
  [[all(TOOL, AGENT)], "if ((tool():t && agents():a)) 0; none;"],
  [[all(TOOL, AGENT), TOOL], "if (tool():t) { if (agents():a) 0; return 1; } none;"],
  [[TOOL, all(TOOL, AGENT)], "if (tool():t) 0; if ((tool():t && agents():a)) 1; none;"],
  [
    [all(any(TOOL, has("role", "r")), AGENT), any(TOOL, has("role", "r"))],
    "if ((tool():t || role():r)) { if (agents():a) 0; return 1; } none;",
  ],
  [
    [all(any(TOOL, AGENT), AGENT), any(TOOL, AGENT)],
    "if (((tool():t || agents():a) && agents():a)) 0; if ((tool():t || agents():a)) 1; none;",
  ],
  [
    [has("targets", "a"), has("targets", "b")],
    "const targets = targets(); if (targets.length > 0) { if (targets:a) 0; if (targets:b) 1; } none;",
  ],
  [
    [has("tokens", "a"), has("pipeline", "b"), has("commandWords", "c")],
    "if (commandWords().length > 0) { if (tokens():a) 0; if (pipeline():b) 1; " +
      "const commandWords = commandWords(); if (commandWords:c) 2; } none;",
  ],
])("neighbours share a test: case %#", (conditions, shape) => {
  expect(shapeOf(conditions)).toBe(shape);
});

test.each([
  ["paths", "paths"],
  ["commandWords", "commandWords"],
  ["seenNames", "commandWords"],
  ["param command", "commandTexts"],
  ["seenParam command", "commandTexts"],
])("in a block, %s gets the constant %s, which ends with the block", (fact, name) => {
  const read = `${fact.split(" ")[0]}()`;
  const rules = [all(TOOL, has(fact, "a")), all(TOOL, not(has(fact, "b"))), not(has(fact, "c"))];
  expect(shapeOf(rules)).toBe(
    `if (tool():t) { const ${name} = ${read}; if (${name}:a) 0; if (!(${name}:b)) 1; } ` +
      `if (!(${read}:c)) 2; none;`,
  );
});

test.each([
  [any(all(has("paths", "a"), AGENT), AGENT), true],
  [all(AGENT, has("paths", "a")), false],
  [has("param command", "a"), false],
  [has("param paths", "a"), false],
])(
  "outside a block, a fact that is sure to be read is kept, unless of a command: %#",
  (one, is) => {
    expect(shapeOf([one]).startsWith("const ")).toBe(is);
  },
);
