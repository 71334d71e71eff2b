import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "../src/diagnostics/catalogue.js";
import { compile } from "../src/index.js";
import { LIMITS } from "../src/policy/limits.js";
import { jsonLines, POLICYC, workspace } from "./support/cli.js";
import { sourceOf } from "./support/modules.js";

const read = (path) => readFileSync(path, "utf8");
const blocksIn = (path, language) =>
  [...read(path).matchAll(/^```(\w*)\n([^]*?)^```/gm)]
    .filter((m) => m[1] === language)
    .map((m) => m[2]);

test("the README shows the module that its policy becomes", async () => {
  const { code } = await compile([sourceOf(blocksIn("README.md", "yaml")[0])]);
  expect(code).toContain(blocksIn("README.md", "ts")[0]);
});

test.each(["rule-files", "rulebooks"])("the policies in docs/%s.md compile", async (page) => {
  const policies = blocksIn(`docs/${page}.md`, "yaml");
  expect(policies).not.toEqual([]);
  for (const text of policies) expect((await compile([sourceOf(text)])).diagnostics).toEqual([]);
});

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
