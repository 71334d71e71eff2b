import { expect, test } from "vitest";
import { indexRules } from "../../src/optimise/index-rules.js";
import { all, programOf, times } from "../support/ir.js";
import { rule } from "../support/modules.js";

const others = (count) => times(count, (at) => rule("ask", { tools: `tool${at}` }));

function firstBranch(match, search = "call") {
  const program = programOf([rule("deny", match), ...others(1000)]);
  return { before: program.searches[search][0], after: indexRules(program).searches[search][0] };
}

test.each([
  [15, 0],
  [16, 16],
])("of %d rules that would share an index, %d get keys", (count, keyed) => {
  const { call } = indexRules(
    programOf([
      rule("deny", { paths: "abc" }),
      ...times(count, (at) => rule("ask", { tools: `tool${at}*` })),
    ]),
  ).searches;
  expect(call.filter(({ keys }) => keys)).toHaveLength(keyed);
});

test("a rule that is written as code keeps its whole test", () => {
  const program = programOf(times(16, (at) => rule("deny", { network: { domains: `a${at}` } })));
  const [first] = indexRules(program).searches.call;
  expect(first).toEqual({
    ...program.searches.call[0],
    keys: [{ index: "domain", key: "a0" }],
    hasExactKeys: true,
  });
});

test.each([
  [{ domains: ["a", "*.b"] }, "domain", ["a", "*.b"]],
  [{ ips: ["10.0.0.0/8", "::/0"] }, "block", ["10.0.0.0/8", "::/0"]],
])("in a table, an exact index leaves nothing of %j to test", (network, index, keys) => {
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
  const rules = times(1001, (at) =>
    rule("deny", { paths: `file${at}`, network: { domains: "a" } }),
  );
  const program = programOf(rules);
  const [first] = indexRules(program).searches.call;
  expect([first.keys[0].index, first.condition]).toEqual([
    "path",
    program.searches.call[0].condition,
  ]);
});
