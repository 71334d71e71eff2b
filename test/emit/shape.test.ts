import { readFileSync } from "node:fs";
import { diffLines } from "diff";
import { expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { times } from "../support/ir.js";
import { sourceOf } from "../support/modules.js";

const SPLIT = { runtimeImport: "./policy.runtime.js" };
const MATCHES = [
  (name) => ({ tools: "bash", argv: { command: name, anyArg: ["--force", `--${name}=*`] } }),
  (name) => ({ tools: ["write", "edit"], paths: [`${name}/**/*.key`, `**/${name}.lock`] }),
  (name) => ({ network: { domains: [`${name}.test`] } }),
  (name) => ({ tools: `mcp__${name}__*`, params: { mode: `drop ${name}*` } }),
];
const ruleFor = (name, at) => ({
  match: MATCHES[at % MATCHES.length](name),
  action: "deny",
  reason: `Leave ${name} alone`,
});
const rulesOf = (count) => times(count, (at) => ruleFor(`thing${at}x`, at));
const codeOf = async (rules, options) => (await compile([sourceOf({ rules })], options)).code;

function changedLines(before, after) {
  const changes = diffLines(before, after).filter(({ added, removed }) => added || removed);
  return changes.reduce((sum, { count }) => sum + count, 0);
}

test.each([
  [50, {}],
  [50, { hardened: true }],
  [120, {}],
])("a new rule among %d changes at most 40 lines, with options %j", async (count, options) => {
  const rules = rulesOf(count);
  const before = await codeOf(rules, options);
  const after = await codeOf(rules.toSpliced(7, 0, ruleFor("newcomer", 0)), options);
  expect(after).toContain("const leaveNewcomerAloneRule");
  expect(changedLines(before, after)).toBeLessThanOrEqual(40);
});

test("a rule's patterns stand between its source and its test, and bear its name", async () => {
  const rules = [{ match: { paths: "keys/*.pem" }, action: "deny", reason: "Keys are secret" }];
  const [, rule] = (await codeOf(rules, SPLIT)).split("// deny: Keys are secret\n");
  expect(rule.match(/(?<=^const )\w+/gm).slice(0, 2)).toEqual([
    "keysAreSecretPaths",
    "keysAreSecretRule",
  ]);
});

test("a split module of 25 hardened rules is at most 600 lines", async () => {
  const text = readFileSync("bench/workloads/agent-25.rules.yaml", "utf8");
  const { code } = await compile([sourceOf(text)], { ...SPLIT, hardened: true });
  expect(code.split("\n").length).toBeLessThanOrEqual(600);
});
