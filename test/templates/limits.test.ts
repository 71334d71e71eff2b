import { expect, test } from "vitest";
import { times } from "../support/ir.js";
import { bash, compiled, rule, sourceOf } from "../support/modules.js";
import { interpreted } from "../support/steps.js";
import { inObjects } from "../support/tables.js";

const callOf = (value) => ({ tool: "bash", arguments: value, cwd: "/ws" });
const run = (command) => ({ command });
const rules = [
  rule("deny", { tools: "bash", argv: { command: "hit" } }),
  rule("deny", { params: { loop: "hit" } }),
  rule("allow"),
];
const module = compiled([sourceOf({ rules })], { hardened: true });
const ASKED = { action: "ask", reason: expect.stringMatching(/too large/), ruleIndex: null };
const inSubshells = (levels) => `${"( ".repeat(levels)}a${" )".repeat(levels)}`;
const DEEP = [
  ["arguments", (levels) => ({ a: inObjects(levels, 1), b: null })],
  ["subshells", (levels) => run(inSubshells(levels))],
  ["expansions", (levels) => run(`a ${"${a:-".repeat(levels)}${"}".repeat(levels)}`)],
  ["launchers", (levels) => run(`${"nice ".repeat(levels)}a`)],
];

test.each(DEEP)("%s are followed 64 levels deep", async (_, nest) => {
  for (const { decide } of [await module, interpreted(rules)]) {
    expect(decide(callOf(nest(64))).action).toBe("allow");
    expect(decide(callOf(nest(65)))).toEqual(ASKED);
    expect(decide(callOf({ cmd: "hit", ...nest(65) })).action).toBe("deny");
  }
});

test("what lies past a limit is not looked at", async () => {
  const { decide } = await module;
  const loop = { note: "a" };
  loop.again = loop;
  const calls = [{ loop }, { a: inObjects(64, run("hit")) }, run(`${"nice ".repeat(65)}hit`)];
  expect(calls.map((call) => decide(callOf(call)))).toEqual([ASKED, ASKED, ASKED]);
});

test("a module whose argv rules are for shells alone still judges another tool's script", async () => {
  expect((await module).decide({ tool: "python", arguments: { script: "hit" } })).toMatchObject({
    action: "allow",
    step: { command: "hit" },
  });
});

test("constructs side by side are no deeper than one", async () => {
  expect((await module).decide(bash("(a); ".repeat(70))).action).toBe("allow");
});

test("a call may have 10,000 steps", async () => {
  const { decide } = await module;
  const grid = (paths, urls) =>
    callOf({ paths: times(paths, String), urls: times(urls, (n) => `h${n}`) });
  expect(decide(grid(100, 100)).action).toBe("allow");
  expect(decide(grid(73, 137))).toEqual(ASKED);
});

/** Each row makes a call of some size, under and over 50,000,000 characters read again. */
test.each([
  [
    "a command is matched again for further paths",
    (paths) => ({ command: `a ${"b".repeat(499_998)}`, paths: times(paths, String) }),
    99,
    102,
  ],
  [
    "operands are read again in further folders",
    (count) => run(`cd a; cd ${"a".repeat(3994)}; b ${"c ".repeat(count)}`),
    4000,
    13_000,
  ],
  [
    "launchers pass a command on",
    (levels) => run(`${"nice ".repeat(levels)}a ${"b".repeat(1_000_000)}`),
    45,
    55,
  ],
])("there is an end to how far %s", async (_, callWith, within, past) => {
  const { decide } = await module;
  expect(decide(callOf(callWith(within))).action).toBe("allow");
  expect(decide(callOf(callWith(past)))).toEqual(ASKED);
});

test("a folder whose name is longer than any system allows is not known", async () => {
  const reading = interpreted([
    rule("allow", { effects: ["read", "run"], paths: "**" }),
    rule("allow", { effects: "run" }),
  ]);
  const actionIn = (length) => reading.decide(bash(`cd ${"a".repeat(length)} && cat b`)).action;
  expect([actionIn(4000), actionIn(5000)]).toEqual(["allow", "passthrough"]);
});
