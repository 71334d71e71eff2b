import { expect, test } from "vitest";
import { describeCondition } from "../../src/lower/describe-rulebook-rule.js";
import { flowList, flowText, wrapped } from "../../src/lower/describe.js";
import { lower } from "../../src/lower/lower.js";
import { policyOf, programOf, times } from "../support/ir.js";
import { rule, rulebookOf } from "../support/modules.js";

test.each([
  ["a", "a"],
  ["src/a-b.ts", "src/a-b.ts"],
  ["-a", '"-a"'],
  ["a b", '"a b"'],
])("%j is shown as %s", (text, shown) => {
  expect(flowText(text)).toBe(shown);
});

test("a list of over twelve is cut to three", () => {
  const shown = (count) => flowList(times(count, String), flowText);
  expect([shown(12), shown(13)]).toEqual([
    "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]",
    "[0, 1, 2, ...]",
  ]);
});

const a = (count) => "a".repeat(count);

test.each([
  ["a  b\nc", ["a b c"]],
  [`${a(88)} b`, [`${a(88)} b`]],
  [`${a(89)} b c`, [a(89), "  b c"]],
  [`${a(85)} "b \\" c"`, [a(85), '  "b \\" c"']],
  [`${a(85)} "b ${a(60)}"`, [`${a(85)} "b`, `  ${a(60)}"`]],
])("wrapping, case %#", (text, lines) => {
  expect(wrapped(text)).toEqual(lines);
});

test("a rule is described by every dimension that it has", () => {
  const match = {
    tools: "t",
    agents: ["a", "b*"],
    when: { platform: "aix", env: { CI: 1 } },
    absent: "k",
    params: { "a b": "x", c: "!y" },
    paths: "p",
    argv: { command: "c", pipeline: "d", args: "e", anyArg: "f" },
    network: { domains: "g", ips: "::1", ports: 1, schemes: "http" },
  };
  const rules = [rule("deny", match, { description: "More" }), rule("ask")];
  expect(programOf(rules).results.map(({ lines }) => lines)).toEqual([
    [
      "deny: deny",
      "description: More",
      "  tools: [t]",
      '  agents: [a, "b*"]',
      "  when: { platform: [aix], env: { CI: [1] } }",
      "  absent: [k]",
      '  params: { "a b": [x], c: ["!y"] }',
      "  paths: [p]",
      "  argv: { command: [c], pipeline: [d], args: [e], anyArg: [f] }",
      '  network: { domains: [g], ips: ["::1"], ports: [1], schemes: [http] }',
    ],
    ["ask: ask"],
  ]);
});

test("a rulebook's rule is described in its own operators", () => {
  const exists = { field: "a", operator: "exists" };
  const listed = { field: "b.c", operator: "in", value: [-0, 0, "x", [null]] };
  expect(describeCondition({ all: [exists, { any: [{ not: exists }, listed] }] })).toBe(
    'all(a exists, any(not(a exists), b.c in [-0, 0, "x", [null]]))',
  );
  const rulebook = rulebookOf([exists, exists]);
  rulebook.rules[1].priority = 2;
  const sources = lower(policyOf(rulebook)).results.map(({ lines }) => lines);
  expect(sources).toEqual([["r1 (priority 2): a exists"], ["r0: a exists"]]);
});
