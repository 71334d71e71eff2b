import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { bash, rule } from "../support/modules.js";
import { typeErrors } from "../support/type-check.js";

const POLICY = {
  "p.json": JSON.stringify({ rules: [rule("deny", { effects: "write", paths: "a/**" })] }),
};

test.each(["mjs", "cjs"])(
  "a split .%s module is only the policy, and decides with the file beside it",
  async (extension) => {
    const { policyc, read, path: pathOf } = workspace(POLICY);
    const command = `compile p.json --hardened --split -o out.${extension}`;
    expect(policyc(command).status).toBe(0);
    expect(read(`out.${extension}`).split("\n").length).toBeLessThan(100);
    expect(read(`out.runtime.${extension}`)).toContain("const PROGRAMS");

    const path = pathOf(`out.${extension}`);
    const { decide } =
      extension === "cjs" ? createRequire(import.meta.url)(path) : await import(path);
    expect(["tee a/b", "cat a/b"].map((text) => decide(bash(text)).action)).toEqual([
      "deny",
      "passthrough",
    ]);
    expect(policyc(`${command} --check`).status).toBe(0);
  },
);

test("a split TypeScript module type-checks, and can be verified", () => {
  const { policyc, read } = workspace(POLICY);
  policyc("compile p.json --hardened --split -o out.ts");
  expect(read("out.ts")).toContain('from "./out.runtime.js"');
  const files = ["out.ts", "out.runtime.ts"].map((name) => [name, read(name)]);
  expect(typeErrors(Object.fromEntries(files))).toEqual([]);
  expect(policyc("verify p.json --hardened --module out.ts --runs 20").status).toBe(0);
});

test("--split needs a file to write beside", () => {
  const { status, stderr } = workspace(POLICY).policyc("compile p.json --hardened --split");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--split needs -o")]);
});
