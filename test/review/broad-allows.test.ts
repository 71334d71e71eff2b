import { expect, test } from "vitest";
import { check, interpret } from "../../src/index.js";
import { rule, sourceOf } from "../support/modules.js";

const text = (command) => ({ params: { command } });

async function excesses(rules, options) {
  const sources = [sourceOf({ rules })];
  const found = (await check(sources, options)).filter(({ code }) => code === "broad-allow");
  for (const { example, ruleIndex } of found)
    expect(interpret(sources, options).decide(example)).toMatchObject({
      action: "allow",
      ruleIndex,
    });
  return found.map(({ message }) => message.replace(/^.*, which /, ""));
}

test.each([
  [text("find *"), ["deletes files"]],
  [text("git diff*"), ["runs any program"]],
  [text("uv run *"), ["runs any program"]],
  [text("rg *"), ["runs other code"]],
  [{ argv: { command: "npx" } }, ["runs any program"]],
  [{ argv: { command: "git", subcommand: ["status", "log"] } }, ["runs other code"]],
  [{ argv: { command: "find" }, effects: "read" }, []],
  [text(["head *", "mkdir *", "cargo test *", "git status*", "find ."]), []],
])("allowing %j", async (match, expected) => {
  expect(await excesses([rule("allow", match)], { hardened: true })).toEqual(expected);
});

test("what a guard above takes is no excess", async () => {
  const rules = [
    rule("ask", { effects: ["write", "delete", "run"] }),
    rule("allow", text("find *")),
  ];
  expect(await excesses(rules, { hardened: true })).toEqual([]);
});

test("a regex is looked at too", async () => {
  const options = { hardened: true, patternMode: "regex" };
  expect(await excesses([rule("allow", text("^npx\\s"))], options)).toEqual(["runs any program"]);
});

test("an allow for a program on some files is told to name its effects", async () => {
  const rules = [rule("allow", { argv: { command: "head" }, paths: "notes/**" })];
  expect(await check([sourceOf({ rules })], { hardened: true })).toMatchObject([
    { severity: "warning", hint: expect.stringContaining("`effects`") },
  ]);
});
