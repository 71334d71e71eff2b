import { readFileSync } from "node:fs";
import { PACKS } from "#packs";
import { build } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { check, compile, diff, interpret } from "../../src/index.js";
import policyc from "../../src/plugins/vite.js";
import { workspace } from "../support/cli.js";
import { bash, errorsOf, importCode, rule, sourceOf } from "../support/modules.js";

const HARDENED = { hardened: true };
const GIT_RULES = parse(PACKS.git).rules.length;
const sourcesOf = (...rules) => [sourceOf({ rules })];
const deciderOf = (rules, options = {}) =>
  interpret(sourcesOf(...rules), { ...HARDENED, ...options }).decide;
const allowsDrop = rule("allow", { argv: { command: "git", subcommand: "stash drop" } });

test("the built packs are the files in packs/", () => {
  for (const [name, text] of Object.entries(PACKS))
    expect(text).toBe(readFileSync(`packs/${name}.rules.yaml`, "utf8"));
});

test.each([
  ["recomended", "`recommended`"],
  ["constructor", "the packs are"],
])("the unknown pack %s is an error with a hint", (name, hint) => {
  expect(errorsOf(`rules:\n  - use: ${name}\n`, HARDENED)).toMatchObject([
    { code: "invalid-value", line: 2, column: 10, hint: expect.stringContaining(hint) },
  ]);
});

test("a pack needs hardened mode", () => {
  expect(errorsOf("rules:\n  - use: git\n")).toMatchObject([
    { line: 2, message: expect.stringContaining("hardened") },
  ]);
});

test("a decision names the innermost pack as its source", () => {
  const decide = deciderOf([{ use: "recommended" }]);
  expect(decide(bash("git stash drop")).source).toBe("policyc:git");
});

test("a pack keeps its globs beside the user's regexes", () => {
  const own = rule("deny", { params: { command: "^make (all|dist)$" } });
  const decide = deciderOf([own, { use: "git" }, { use: "secrets" }], { patternMode: "regex" });
  const commands = ["make dist", "git push a +b", "git push a b", "cat a/.env.ci", "cat xenv"];
  expect(commands.map((command) => decide(bash(command)).action).join()).toBe(
    "deny,ask,passthrough,deny,passthrough",
  );
});

test("a pack's rules are counted in ruleIndex, and a finding keeps its line", async () => {
  const own = "  - { match: { tools: fetch }, action: deny, reason: Offline }\n";
  const sources = [sourceOf(`rules:\n  - use: git\n${own}${own}`)];
  expect(interpret(sources, HARDENED).decide({ tool: "fetch" }).ruleIndex).toBe(GIT_RULES);
  expect(await check(sources, HARDENED)).toContainEqual(
    expect.objectContaining({
      code: "shadowed-rule",
      path: "policy.yaml",
      line: 4,
      ruleIndex: GIT_RULES + 1,
    }),
  );
});

test("an error after a pack keeps its line", () => {
  const text = "rules:\n  - use: git\n  - { action: permit, reason: A }\n";
  expect(errorsOf(text, HARDENED)).toMatchObject([{ path: "policy.yaml", line: 3 }]);
});

test("the user's rule wins above a pack, and not below it", () => {
  const call = bash("git stash drop");
  expect(deciderOf([allowsDrop, { use: "git" }])(call).action).toBe("allow");
  expect(deciderOf([{ use: "git" }, allowsDrop])(call).action).toBe("ask");
});

test("check does not report a pack's rules that the user has overridden", async () => {
  const findings = await check(sourcesOf(rule("ask"), { use: "git" }), HARDENED);
  expect(findings.filter(({ code }) => code !== "not-portable")).toEqual([]);
});

test("diff shows what dropping a pack loosens", async () => {
  const { verdict, changes } = await diff(sourcesOf({ use: "git" }), sourcesOf(), HARDENED);
  expect(verdict).toBe("different");
  expect(changes[0]).toMatchObject({ before: { action: "ask" }, after: { action: "passthrough" } });
});

test("explain names the pack, and coverage counts only the user's rules", () => {
  const call = bash("git stash clear");
  const { policyc } = workspace({
    "p.json": JSON.stringify({ rules: [allowsDrop, { use: "git" }] }),
    "c.json": JSON.stringify({
      cases: [
        { name: "own", input: bash("git stash drop"), expect: "allow" },
        { name: "the pack's", input: call, expect: "ask" },
      ],
    }),
  });
  const explained = policyc("eval p.json --hardened --explain -i -", {
    input: JSON.stringify(call),
  });
  expect(explained.stdout + explained.stderr).toMatch(/policyc:git:\d+/);
  expect(policyc("test p.json --hardened --cases c.json --coverage").stdout).toContain(
    "reach 1 of 1 rule",
  );
});

test("a bundler's plugin takes a pack in", async () => {
  const { path } = workspace({ "a.rules.yaml": "rules:\n  - use: git\n" });
  const { output } = await build({
    root: path("."),
    configFile: false,
    logLevel: "silent",
    plugins: [policyc(HARDENED)],
    build: { ssr: path("a.rules.yaml"), write: false },
  });
  const { decide } = await importCode(output[0].code);
  expect(decide(bash("git stash clear"))).toMatchObject({ action: "ask", source: "policyc:git" });
});

test("a pack that changes with an upgrade changes the module", async () => {
  const [sources, added] = [sourcesOf({ use: "develop" }), "A rule of the next version"];
  const develop = `${PACKS.develop}  - { action: ask, reason: ${added} }\n`;
  vi.doMock("#packs", () => ({ PACKS: { develop } }));
  onTestFinished(() => vi.doUnmock("#packs"));
  expect((await compile(sources, HARDENED)).code).not.toContain(added);
  vi.resetModules();
  const upgraded = await import("../../src/index.js");
  expect((await upgraded.compile(sources, HARDENED)).code).toContain(added);
});

test("policyc packs lists the packs, prints one, and suggests a name", () => {
  const { policyc } = workspace();
  expect(policyc("packs").stdout.match(/^[a-z-]+(?= {2})/gm)).toEqual(Object.keys(PACKS));
  expect(policyc("packs git").stdout).toBe(PACKS.git);
  expect(policyc("packs secret")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("`secrets`"),
  });
});

test("an allow for edits does not excuse discarding the same files with git", () => {
  const edits = rule("allow", { tools: ["edit", "write"], paths: "src/**" });
  const { decide } = interpret([sourceOf({ rules: [edits, { use: "git" }] })], { hardened: true });
  expect(decide(bash("git restore src/a.ts", { cwd: "/ws" })).action).toBe("ask");
});
