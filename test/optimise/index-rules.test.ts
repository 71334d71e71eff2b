import { expect, test } from "vitest";
import { indexRules } from "../../src/optimise/index-rules.js";
import { all, programOf, times } from "../support/ir.js";
import { rule } from "../support/modules.js";

const others = (count) => times(count, (at) => rule("ask", { tools: `tool${at}` }));

function firstBranch(match, search = "call") {
  const program = programOf([rule("deny", match), ...others(50)]);
  return { before: program.searches[search][0], after: indexRules(program).searches[search][0] };
}

test("fifty rules get no keys", () => {
  const program = programOf(others(50));
  expect(indexRules(program)).toBe(program);
});

test.each([
  [{ domains: ["a", "*.b"] }, "domain", ["a", "*.b"]],
  [{ ips: ["10.0.0.0/8", "::/0"] }, "block", ["10.0.0.0/8", "::/0"]],
])("an exact index leaves nothing of %j to test", (network, index, keys) => {
  for (const search of ["call", "connection"]) {
    const { after } = firstBranch({ network }, search);
    expect([after.keys, after.condition]).toEqual([keys.map((key) => ({ index, key })), all()]);
  }
});

test.each([
  [{ when: { platform: "aix" } }, []],
  [{ paths: "abc" }, ["path"]],
  [{ network: { domains: "a", ports: 1 } }, ["domain"]],
  [{ network: { domains: ["a", "bcd*"] } }, ["domain", "host"]],
])("%j is tested in full once it is found", (match, indexes) => {
  const { before, after } = firstBranch(match);
  expect([after.keys.map(({ index }) => index), after.condition]).toEqual([
    indexes,
    before.condition,
  ]);
});

test("a rule that is found by another key still tests its domain", () => {
  const rules = times(51, (at) => rule("deny", { paths: `file${at}`, network: { domains: "a" } }));
  const program = programOf(rules);
  const [first] = indexRules(program).searches.call;
  expect([first.keys[0].index, first.condition]).toEqual([
    "path",
    program.searches.call[0].condition,
  ]);
});
