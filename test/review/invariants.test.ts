import { expect, test } from "vitest";
import { loadSuite } from "../../src/review/cases/load.js";
import { prove } from "../../src/review/cases/prove.js";
import { loadPolicy } from "../../src/load/load.js";
import { workspace } from "../support/cli.js";
import { json, outcome, rule, rulebookOf, sourceOf } from "../support/modules.js";

function breachOf(policy, invariant, options) {
  const loaded = loadPolicy([sourceOf(policy)], options).policy;
  const cases = sourceOf({ invariants: [{ name: "it", ...invariant }] }, "cases.yaml");
  return prove(loadSuite(cases, loaded).invariants[0], loaded);
}

const sanctioned = { field: "customer.sanctioned", operator: "eq", value: true };
const book = (priority) => ({
  ...rulebookOf([], { input_schema: { required: ["total"] } }),
  rules: [
    {
      rule_id: "block",
      priority,
      condition: sanctioned,
      outcome: { ...outcome("no"), decision: "no" },
    },
    {
      rule_id: "small",
      condition: { field: "total", operator: "lt", value: 5 },
      outcome: outcome("ok"),
    },
  ],
});

test("a rulebook's invariant is proved, or broken by an input", () => {
  expect(breachOf(book(1), { condition: sanctioned, never: "yes" })).toBe("none");
  expect(breachOf(book(-1), { condition: sanctioned, never: "yes" }).value).toEqual({
    customer: { sanctioned: true },
    total: 4,
  });
  expect(breachOf(book(1), { condition: sanctioned, always: ["no", "needs_input"] })).toBe("none");
  expect(breachOf(book(1), { condition: sanctioned, always: "no" }).value).not.toHaveProperty(
    "total",
  );
  expect(
    breachOf(book(1), { condition: { all: [sanctioned, { not: sanctioned }] }, never: "yes" }),
  ).toBe("vacuous");
});

const push = { agents: "sub*", argv: { command: "git", args: "push" } };
const [noPush, anyGit] = [rule("deny", push), rule("allow", { argv: { command: "git" } })];

test.each([false, true])(
  "a rule file's invariant follows the order of rules (hardened: %s)",
  (hardened) => {
    const breach = (rules, claim) => breachOf({ rules }, { match: push, ...claim }, { hardened });
    expect(breach([noPush, anyGit], { never: "allow" })).toBe("none");
    expect(breach([noPush, anyGit], { always: "deny" })).toBe("none");
    expect(breach([anyGit, noPush], { never: "allow" }).value).toMatchObject({
      agents: [expect.stringMatching(/^sub/)],
      arguments: { command: "git push" },
    });
    expect(breach([rule("ask", push)], { always: "deny" })).toHaveProperty("value");
  },
);

test("in hardened mode, an allowed launcher above the guard breaks an invariant", () => {
  const npx = rule("allow", { argv: { command: "npx" } });
  const breach = (...rules) =>
    breachOf({ rules }, { match: push, never: "allow" }, { hardened: true });
  expect(breach(npx, noPush).value.arguments.command).toMatch(/^npx .*git push/);
  expect(breach(noPush, npx)).toBe("none");
});

test("in hardened mode, an invariant covers effects, and words that may reach a path", () => {
  const match = { effects: "delete", paths: "data/**" };
  const breach = (...rules) => breachOf({ rules }, { match, never: "allow" }, { hardened: true });
  expect(breach(rule("ask", match), rule("allow"))).toBe("none");
  expect(breach(rule("ask", { argv: { command: "rm" } }), rule("allow"))).toHaveProperty("value");
});

test("in hardened mode, an invariant on a transparent launcher needs a guard on it", () => {
  const breach = (command, ...rules) =>
    breachOf({ rules }, { match: { argv: { command } }, never: "allow" }, { hardened: true });
  const secrets = rule("deny", { paths: "**/.env" });
  expect(breach("rm", secrets, rule("ask", { argv: { command: "rm" } }), rule("allow"))).toBe(
    "none",
  );
  expect(breach("timeout", rule("allow", { argv: { command: "ls" } }))).not.toBe("none");
});

test("what cannot be decided is unknown", () => {
  const command = (pattern) => ({ params: { command: pattern } });
  const policy = { rules: [rule("deny", command("^(a+)b\\1$")), rule("allow")] };
  const invariant = { match: command("^(a+)b(?:\\1)$"), never: "allow" };
  expect(breachOf(policy, invariant, { patternMode: "regex" })).toBe("unknown");
});

test.each([
  [{ never: "alow" }, "`never` takes `allow`"],
  [{}, "either `never` or `always`"],
  [{ never: "allow", always: "deny" }, "either `never` or `always`"],
  [{ never: "allow", condition: sanctioned }, "`condition` is not for rule files"],
  [{ never: "allow", match: { tool: "bash" } }, "takes no key `tool`"],
  [{ never: "allow", match: { paths: "[" } }, "cases.yaml:1:"],
  [{ never: "allow", match: { effects: "write" } }, "needs hardened mode"],
])("a faulty invariant is refused: %j", (invariant, message) => {
  expect(() => breachOf({ rules: [] }, invariant)).toThrow(message);
});

test("test fails on a broken invariant, which --update does not mend", () => {
  const { policyc } = workspace({
    "book.json": json(book(-1)),
    "c.yaml": `invariants:\n  - { name: sanctions, condition: ${json(sanctioned)}, never: yes }\n`,
  });
  expect(policyc("test book.json --cases c.yaml --update")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /FAIL c\.yaml:2:5 sanctions\n {2}input: .*\n {2}got: +yes.*\n.*small\nc\.yaml: 0 of 1 invariant proved\n$/,
    ),
  });
});

test("only passing cases count towards a coverage threshold, and the flag wins over the file", () => {
  const cases = [{ name: "small", input: { total: 1 }, expect: "yes" }];
  const wrong = {
    name: "wrong",
    input: { total: 1, customer: { sanctioned: true } },
    expect: "yes",
  };
  const { policyc } = workspace({
    "book.json": json(book(1)),
    "half.json": json({ version: 1, minCoverage: 50, cases }),
    "wrong.json": json({ minCoverage: 50, cases: [...cases, wrong] }),
  });
  expect(policyc("test book.json --cases half.json")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nCases reach 1 of 2 rules\.\n$/),
  });
  expect(policyc("test book.json --cases wrong.json --min-coverage 51").stdout).toMatch(
    /FAIL Cases reach 1 of 2 rules, which is under 51%\.\n.*block/,
  );
});

test("a hardened policy with no allow rule never allows", () => {
  const rules = [rule("deny", { effects: "write", paths: "locked/**" })];
  const invariant = { match: { tools: "write", paths: "locked/**" }, never: "allow" };
  expect(breachOf({ rules }, invariant, { hardened: true })).toBe("none");
});
