import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "../src/diagnostics/catalogue.js";
import { compile, interpret } from "../src/index.js";
import { LIMITS } from "../src/policy/limits.js";
import { jsonLines, POLICYC, workspace } from "./support/cli.js";
import { bash, sourceOf } from "./support/modules.js";

const read = (path) => readFileSync(path, "utf8");
const blocksIn = (path, language) =>
  [...read(path).matchAll(/^```(\w*)\n([^]*?)^```/gm)]
    .filter((m) => m[1] === language)
    .map((m) => m[2]);

test("the README shows the module that its policy becomes", async () => {
  const { code } = await compile([sourceOf(blocksIn("README.md", "yaml")[0])]);
  expect(code).toContain(blocksIn("README.md", "ts")[0]);
});

test.each(["rule-files", "rulebooks", "hardened"])(
  "the policies in docs/%s.md compile",
  async (page) => {
    const policies = blocksIn(`docs/${page}.md`, "yaml");
    expect(policies).not.toEqual([]);
    for (const text of policies) expect((await compile([sourceOf(text)])).diagnostics).toEqual([]);
  },
);

test("the docs list every diagnostic and limit", () => {
  const rows = [...read("docs/diagnostics.md").matchAll(/^\| `([a-z-]+)` +\| (.*?) +\|$/gm)];
  expect(Object.fromEntries(rows.map(([, code, meaning]) => [code, meaning]))).toEqual(CATALOGUE);
  for (const limit of Object.values(LIMITS)) {
    expect(read("docs/limits.md")).toContain(limit.toLocaleString("en"));
  }
});

test("the examples decide as their README says", () => {
  const { run } = workspace();
  const actions = (policy, inputs) => {
    const args = [POLICYC, "eval", `examples/${policy}`, "-i", `examples/${inputs}`];
    return jsonLines(run(process.execPath, args, { cwd: "." }).stdout).map(
      (d) => d.decision ?? d.action,
    );
  };
  expect(actions("agent/agent.rules.yaml", "agent/calls.jsonl").join()).toBe(
    "allow,deny,deny,allow,deny,ask",
  );
  expect(actions("refunds/refunds.rulebook.yaml", "refunds/orders.jsonl").join()).toBe(
    "yes,yes,no,review,review,review",
  );
});

test("the two modes decide as docs/hardened.md shows", () => {
  const sources = [sourceOf(blocksIn("docs/hardened.md", "yaml")[0])];
  const rows = [...read("docs/hardened.md").matchAll(/^\| `(.*)` +\| (\w+) +\| (\w+) +\|$/gm)];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, command, ...shown] of rows) {
    const actions = [false, true].map(
      (hardened) => interpret(sources, { hardened }).decide(bash(command)).action,
    );
    expect([command, ...actions]).toEqual([command, ...shown]);
  }
});

test("the worked review and the cases in docs/review.md run as shown", () => {
  const [policy, cases] = blocksIn("docs/review.md", "yaml");
  const { policyc, run, write } = workspace({ "agent.rules.yaml": policy, "cases.yaml": cases });
  expect(policyc("test agent.rules.yaml --cases cases.yaml").stdout).toContain(
    "2 passed, 0 failed",
  );
  for (const args of [
    "init -qb main",
    "add .",
    "-c user.name=a -c user.email=a@example.com commit -qm a",
  ])
    run("git", args.split(" "));
  write("agent.rules.yaml", policy.replace('"git status*", "git log*"', '"git *"'));
  const [, line, output] = /^\$ policyc (.*)\n([^]*)/.exec(
    blocksIn("docs/review.md", "console")[0],
  );
  expect(policyc(line).stdout).toBe(output);
});

test("the sample in docs/library.md prints what its comments say", () => {
  const [sample] = blocksIn("docs/library.md", "js");
  const { stdout } = workspace().run(process.execPath, ["--input-type=module", "-e", sample], {
    cwd: ".",
  });
  expect(stdout.trimEnd().split("\n")).toEqual(
    [...sample.matchAll(/\); \/\/ (.*)/g)].map((match) => match[1]),
  );
});
