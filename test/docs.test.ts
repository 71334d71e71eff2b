import { expect, test } from "vitest";
import { CATALOGUE } from "../src/diagnostics/catalogue.js";
import { interpret } from "../src/index.js";
import { LIMITS } from "../src/policy/limits.js";
import { jsonLines, POLICYC, workspace } from "./support/cli.js";
import { read, samplesIn } from "./docs-pages.js";
import { bash, sourceOf } from "./support/modules.js";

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
    const args = [POLICYC, "eval", `examples/${policy}`, "-i", `examples/${inputs}`, "--hardened"];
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
  const sources = [sourceOf(samplesIn("docs/hardened.md", "yaml")[0].text)];
  const rows = [...read("docs/hardened.md").matchAll(/^\| `(.*)` +\| (\w+) +\| (\w+) +\|$/gm)];
  expect(rows.length).toBeGreaterThan(5);
  for (const [, command, ...shown] of rows) {
    const actions = [false, true].map(
      (hardened) => interpret(sources, { hardened }).decide(bash(command)).action,
    );
    expect([command, ...actions]).toEqual([command, ...shown]);
  }
});
