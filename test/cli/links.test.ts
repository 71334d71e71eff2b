import { lstatSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { POLICY, workspace } from "../support/cli.js";

test.each([
  ["compile p.yaml -o link.mjs", "link.mjs", "other.yaml"],
  ["compile p.yaml -o a.mjs", "a.d.mts", "other.JSON"],
  ["report p.yaml -o link.html", "link.html", "other.jsonl"],
])("%s keeps the data file behind %s", (line, link, target) => {
  const { policyc, path, read, list } = workspace({ "p.yaml": POLICY, [target]: "kept" });
  symlinkSync(target, path("between"));
  symlinkSync("between", path(link));
  const before = list();
  expect(policyc(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`cannot write ${link}: it leads to the data file ${target}`),
  });
  expect([read(target), list()]).toEqual(["kept", before]);
});

test("a module is not lost to types that lead to it", () => {
  const { policyc, path, read } = workspace({ "p.yaml": POLICY, "a.mjs": "kept" });
  symlinkSync("a.mjs", path("a.d.mts"));
  expect(policyc("compile p.yaml -o a.mjs").stderr).toContain("it is the same file as a.mjs");
  expect(read("a.mjs")).toBe("kept");
});

test("test --update writes through a link to its cases", () => {
  const cases = "cases: [{ name: a, input: { tool: bash }, expect: ask }]\n";
  const { policyc, path, read } = workspace({ "p.yaml": POLICY, "real.yaml": cases });
  symlinkSync("real.yaml", path("cases"));
  expect(policyc("test p.yaml --cases cases --update").status).toBe(0);
  expect(read("real.yaml")).toContain("expect: deny");
  expect(lstatSync(path("cases")).isSymbolicLink()).toBe(true);
});
