import { expect, test } from "vitest";
import { compile } from "../../src/index.js";
import { POLICY, workspace } from "../support/cli.js";
import { json, rule, rulebookOf, sourceOf } from "../support/modules.js";
import { typeErrors } from "../support/type-check.js";

test("a config's .cjs outputs are required, imported, typed, checked and verified", () => {
  const { policyc, run, read, write } = workspace({
    "p.yaml": POLICY,
    "r.json": json(rulebookOf([{ field: "a", operator: "exists" }])),
    "policyc.config.yaml": json({
      policies: [{ each: ["p.yaml", "r.json"], hardened: true, output: "{name}.cjs" }],
    }),
    "use.cjs": `const rules = require("./p.cjs");
      Promise.all([require("./r.cjs").record({ a: 1 }), import("./p.cjs")]).then(([record, { decide }]) =>
        console.log(Object.keys(rules).join(), decide({ tool: "bash" }).action, record.action));`,
  });
  expect(policyc("compile")).toMatchObject({ status: 0, stderr: "" });
  expect(run(process.execPath, ["use.cjs"]).stdout).toBe("decide,decideConnection deny r0\n");
  const use = `import policy = require("./p.cjs");
    export const decision: policy.Decision = policy.decide({ tool: "bash" });
    // @ts-expect-error a call needs a tool
    policy.decide({});`;
  expect(
    typeErrors({ "p.d.cts": read("p.d.cts"), "use.cts": use }, { erasableSyntaxOnly: false }),
  ).toEqual([]);
  expect(policyc("verify p.yaml --hardened --module p.cjs --runs 20").status).toBe(0);
  expect(policyc("compile --check").status).toBe(0);
  write("r.d.cts", "");
  expect(policyc("compile --check").stderr).toContain("r.d.cts is stale");
});

test("no name from a policy hides one of CommonJS's own, and the code is strict", async () => {
  const names = ["module", "exports", "require"];
  const many = (name) => Array.from({ length: 20 }, (_, at) => `${name}${at}`);
  const rules = names.map((name) => rule("deny", { tools: many(name) }, { reason: name }));
  const conditions = names.map((name) => ({ field: name, operator: "in", value: many(name) }));
  const folder = workspace();
  for (const [name, policy] of Object.entries({ p: { rules }, r: rulebookOf(conditions) })) {
    const { code } = await compile([sourceOf(policy)], { target: "cjs" });
    expect(code).toMatch(/^(?:\/\/.*\n)*\n"use strict";\n/);
    folder.write(`${name}.cjs`, code);
  }
  const script = `require("./p.cjs").decide({ tool: "exports3" }).reason +
    require("./r.cjs").decide({ module: "module3" }).action`;
  expect(folder.run(process.execPath, ["-p", script]).stdout).toBe("exportsr0\n");
});
