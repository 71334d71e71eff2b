import { chmodSync, linkSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { POLICY, POLICYC, workspace } from "../support/cli.js";
import { json, rulebookOf } from "../support/modules.js";

test("prints TypeScript, or writes what the extension asks for", () => {
  const { policyc, list, read } = workspace({ "p.yaml": POLICY });
  const { stdout, status } = policyc("compile p.yaml");
  expect([status, stdout]).toEqual([0, expect.stringContaining("decide(call: Call): Decision")]);
  for (const name of ["a.ts", "b.js", "c.mjs"]) policyc(`compile p.yaml -o out/${name}`);
  expect(list("out")).toEqual(["a.ts", "b.d.ts", "b.js", "c.d.mts", "c.mjs"]);
  expect(read("out/a.ts")).toBe(stdout);
  expect(read("out/b.js")).toContain("decide(call) {");
});

test("output is the same from any folder, locale and prettier config", () => {
  const rulebook = rulebookOf(Array(3).fill({ field: "Item", operator: "exists" }));
  ["aa", "ch", "d_"].forEach((id, at) => (rulebook.rules[at].rule_id = id));
  const { policyc, path } = workspace({
    "r.json": json(rulebook),
    "sub/.prettierrc": '{"useTabs":true}',
  });
  const outputs = ["da_DK", "cs_CZ", "tr_TR"].map((locale) => {
    const env = { ...process.env, LC_ALL: `${locale}.UTF-8` };
    return policyc("compile ../r.json", { env, cwd: path("sub") }).stdout;
  });
  expect(outputs).toEqual(Array(3).fill(policyc("compile r.json").stdout));
  expect(outputs[0]).toContain("export function decide");
});

test("--check fails with a diff when the output is stale, and writes nothing", () => {
  const { policyc, write, read } = workspace({ "p.yaml": POLICY });
  const check = () => policyc("compile p.yaml -o p.mjs --check");
  expect(check()).toMatchObject({ status: 1, stderr: expect.stringContaining("p.mjs is missing") });
  policyc("compile p.yaml -o p.mjs");
  const saved = read("p.mjs").replaceAll("\n", "\r\n");
  write("p.mjs", saved);
  expect(check()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  write("p.yaml", POLICY.replace("bash", "pwsh"));
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringMatching(/^\+.*"pwsh"/m) });
  expect(read("p.mjs")).toBe(saved);
});

test("an invalid policy exits 1, and leaves the earlier output whole", () => {
  const { policyc, read } = workspace({
    "p.yaml": POLICY.replace("tools", "tool"),
    "p.ts": "earlier",
  });
  const { status, stdout, stderr } = policyc("compile p.yaml -o p.ts");
  expect([status, stdout, read("p.ts")]).toEqual([1, "", "earlier"]);
  expect(stderr).toMatch(
    /^p\.yaml:2:16: error: .*\n.*\n.*\^\n {2}hint: did you mean `tools`\?\n\n1 error\n$/,
  );
});

test("an output that cannot be written in full leaves the earlier one, and no litter", () => {
  const { run, read, list } = workspace({ "p.yaml": POLICY, "p.ts": "earlier" });
  const script = 'trap "" XFSZ; ulimit -f 1; "$0" "$1" compile p.yaml -o p.ts';
  const { status, stderr } = run("sh", ["-c", script, process.execPath, POLICYC]);
  expect([status, stderr]).toEqual([2, "policyc: cannot write p.ts: file too large\n"]);
  expect([read("p.ts"), list()]).toEqual(["earlier", ["p.ts", "p.yaml"]]);
});

test("never writes over an input, under any of its names", () => {
  const { policyc, path, read } = workspace({ "p.yaml": POLICY });
  symlinkSync("p.yaml", path("soft.ts"));
  linkSync(path("p.yaml"), path("hard.d.ts"));
  for (const output of ["soft.ts", "hard.js"]) {
    const { status, stderr } = policyc(`compile p.yaml -o ${output}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("one of the inputs")]);
  }
  expect(read("p.yaml")).toBe(POLICY);
});

test("writes through a link, and keeps the file's permissions", () => {
  const { policyc, path, read } = workspace({ "p.yaml": POLICY, "real.ts": "" });
  chmodSync(path("real.ts"), 0o600);
  symlinkSync("real.ts", path("link.ts"));
  policyc("compile p.yaml -o link.ts");
  expect(lstatSync(path("link.ts")).isSymbolicLink()).toBe(true);
  expect([statSync(path("real.ts")).mode & 0o777, read("real.ts")]).toEqual([
    0o600,
    expect.stringContaining("decide"),
  ]);
});

test.each([
  ["compile none.yaml", "cannot read none.yaml: no such file or directory"],
  ["compile .", "cannot read ."],
  ["compile latin1.yaml", "latin1.yaml:2: the text is not UTF-8"],
  ["compile p.yaml --check", "--check needs -o"],
  ["compile p.yaml -o a.txt", "give --target"],
  ["compile p.yaml -o p.yaml --target ts", "the name of a data file"],
  ["report p.yaml -o cases.yaml", "the name of a data file"],
  ["compile --hook claude-code", "--hook needs -o"],
  ["compile p.yaml -o a.cts", "use .cjs"],
  ["compile p.yaml -o a.mjs --target cjs", "does not fit"],
  ["compile p.yaml -o a.js --target ts", "does not fit"],
  ["compile p.yaml -o p.yaml/a.ts", "cannot write p.yaml/a.ts"],
  ["compile p.yaml --pattern-mode fuzzy", "glob, regex"],
  ["compyle", "Did you mean compile?"],
])("%s exits 2", (line, message) => {
  const { policyc } = workspace({
    "p.yaml": POLICY,
    "latin1.yaml": Buffer.from("rules:\n# é", "latin1"),
  });
  expect(policyc(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
