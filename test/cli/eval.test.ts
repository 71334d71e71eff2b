import { expect, test } from "vitest";
import { jsonLines, POLICY, POLICYC, workspace } from "../support/cli.js";
import { json, rule, rulebookOf } from "../support/modules.js";

const evaluated = (input, flags = "", policy = POLICY) =>
  workspace({ "p.yaml": policy }).policyc(`eval p.yaml --input -${flags}`, { input });

test.each([
  ["JSON Lines", '{"tool":"bash"}\n\n{"tool":"é"}', ["deny", "passthrough"]],
  ["a BOM and CRLF", '\uFEFF{"tool":"bash"}\r\n{"tool":"a"}\r\n', ["deny", "passthrough"]],
  ["CR alone", '{"tool":"bash"}\r{"tool":"a"}\r', ["deny", "passthrough"]],
  ["indented JSON", '\n{\n\t"tool": "bash"\n}\n', ["deny"]],
])("reads %s", (_, input, actions) => {
  const { status, stdout } = evaluated(input);
  expect([status, jsonLines(stdout).map(({ action }) => action)]).toEqual([0, actions]);
});

test.each([
  ['{"tool":"a"}\n\n{"tool":a}\n', "stdin:3:9: not valid JSON: write `true`"],
  ['{"tool":"a"},\n{"tool":"b"},\n', "stdin:1:13: not valid JSON: remove the trailing comma"],
  ['{\n  "tool": "a",\n}\n', "stdin:2:14: not valid JSON: remove the trailing comma"],
  ['{"tool":"a"}{"tool":"a"}', "a line of its own"],
  ['[{"tool":"a"}]', "with no list"],
  ['{"host":"a"}', "give --connection"],
  ['{"tool":"a","agents":"main"}', "stdin:1: `agents` must be a list of texts"],
  [Buffer.from('{"tool":"a"}\n{"tool":"é"}', "latin1"), "stdin:2: the text is not UTF-8"],
  [Buffer.from('{"tool":"a"}', "utf16le"), "UTF-16"],
])("names the place and cause of bad input %#", (input, message) => {
  expect(evaluated(input)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("takes the reading options, connections and records", () => {
  const rules = [rule("deny", { paths: "^a" }), rule("ask", { network: { ports: 22 } })];
  const first = (...given) => jsonLines(evaluated(...given).stdout)[0];
  const call = '{"tool":"t","arguments":{"path":"ab"}}';
  expect(first(call, " --pattern-mode regex", json({ rules })).action).toBe("deny");
  expect(first('{"host":"a","port":22}', " --connection", json({ rules })).action).toBe("ask");
  const rulebook = json(rulebookOf([{ field: "a", operator: "exists" }]));
  expect(first('{"a":1}', " --record", rulebook)).toMatchObject({
    policy_id: "sample",
    action: "r0",
  });
});

test("stops quietly when its reader does", () => {
  const { run } = workspace({
    "p.yaml": POLICY,
    "calls.jsonl": '{"tool":"bash"}\n'.repeat(50_000),
  });
  const script = '"$0" "$1" eval p.yaml -i calls.jsonl | head -1';
  const { stdout, stderr } = run("sh", ["-c", script, process.execPath, POLICYC]);
  expect([jsonLines(stdout).length, stderr]).toEqual([1, ""]);
});

test("loads neither ts-morph nor prettier", () => {
  const env = { ...process.env, NODE_DEBUG: "esm" };
  const { stderr } = workspace({ "p.yaml": POLICY }).policyc("eval p.yaml -i -", {
    input: "",
    env,
  });
  expect(stderr).toContain("node_modules/commander");
  expect(stderr).not.toMatch(/node_modules\/(ts-morph|prettier)/);
});
