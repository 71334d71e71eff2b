import { expect, test } from "vitest";
import { LIMITS } from "../../src/policy/limits.js";
import { POLICY, workspace } from "../support/cli.js";

const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=192" };
const inSmallHeap = (line, text) =>
  workspace({ "p.yaml": POLICY, given: text }).policyc(line, { env });

test.each([
  ["brackets", () => "[".repeat(8_000_000), "100 levels"],
  ["dashes", () => `${"- ".repeat(4_000_000)}a\nb`, "100 levels"],
  ["dashes in a short file", () => `${"- ".repeat(20_000)}a\n- b`, "100 levels"],
  [
    "rules",
    () => `rules:\n${"- action: ask\n".repeat(1_000_000)}`,
    "given:50002:3: error: the policy has more than 50,000 rules",
  ],
  ["rules in JSON", () => `{"rules":[${"{},".repeat(4_000_000)}{}]}`, "50,000 rules"],
  ["values", () => `a: [${"a,".repeat(7_000_000)}]`, "2,000,000 values"],
])("a policy far past the limit on %s is refused in a small heap", (_, text, limit) => {
  const { status, stderr } = inSmallHeap("compile given", text());
  expect([status, stderr]).toEqual([1, expect.stringContaining(limit)]);
});

test("a long file within the limits keeps its rules and its line numbers", () => {
  const rules = "  - { action: ask, reason: r }\n".repeat(5);
  const text = `#${" ".repeat(5_000_000)}\nrules:\n${rules}  - { action: ask }\n${rules}`;
  expect(inSmallHeap("compile given", text).stderr).toMatch(
    /^given:8:5: .*`reason`[^]*\n1 error\n$/,
  );
});

test.each([
  [
    "many lines",
    () => "[\n".padEnd(LIMITS.inputLength + 9, "1,\n"),
    "given:1: the input has more than 32,000,000 bytes",
  ],
  [
    "one line",
    () => `{"tool":"a"}\n${"a".repeat(LIMITS.inputLength + 1)}`,
    "given:2: the input has more",
  ],
  ["open brackets", () => "[".repeat(100_000), "not valid JSON"],
  [
    "a bad byte in a document",
    () => Buffer.from('\n{\n"tool":\n"é"}', "latin1"),
    "given:4: the text is not UTF-8",
  ],
])("an input of %s is refused in a small heap", (_, text, message) => {
  const { status, stderr } = inSmallHeap("eval p.yaml -i given", text());
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a command at the limit is matched against a glob in a small heap", () => {
  const files = {
    "p.yaml": 'rules: [{ match: { params: { command: "*--force*" } }, action: deny, reason: r }]',
    given: `${'{"tool":"a","arguments":{"command":"'.padEnd(LIMITS.inputLength - 10, "git push ")}--force"}}`,
  };
  const { stdout } = workspace(files).policyc("eval p.yaml -i given", { env });
  expect(JSON.parse(stdout).action).toBe("deny");
});

test("a request of millions of values is refused in a small heap", () => {
  const { status, stdout } = inSmallHeap("request given", `[${"0,".repeat(7_000_000)}0]`);
  expect([status, stdout]).toEqual([1, expect.stringContaining("4,000,000 characters")]);
});
