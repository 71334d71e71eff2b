import { expect, test } from "vitest";
import { loadPolicy } from "../../src/load/load.js";
import { explain } from "../../src/review/explain/explain.js";
import { explanationText } from "../../src/review/explain/text.js";
import { extendedSources } from "../support/extended.js";
import { outcome } from "../support/modules.js";

/** The lines under the headline, without the places of written rules. */
function explainer(rulebook) {
  const loaded = loadPolicy(extendedSources(rulebook));
  return (input) =>
    explanationText(explain(loaded.policy, input), loaded)
      .replace(/rulebook\.json:\d+ /g, "")
      .split("\n")
      .slice(1)
      .map((line) => line.slice(2));
}

const linesFor = explainer({
  fields: { n: "number", tier: "string", list: { type: "array", items: { type: "number" } } },
  required: ["n", "tier"],
  facts: { half: "10 / n", rate: { table: "rates.csv" } },
  tables: { "rates.csv": "tier,half,then fee\n\ngold,> 5,1\ngold,,2\n" },
  rules: [
    "list !== undefined && sum(list) > 0",
    { any: ['tier === "new" || n * 2 > 100', { field: "rate.fee", operator: "eq", value: 1 }] },
    { rule_id: "r2", condition: "1 / (n - 1) > 0", outcome: { ...outcome("r2"), data: { a: 1 } } },
  ],
});

test("an explanation has each fact, the row that was taken, and the part of each rule that failed", () => {
  expect(linesFor({ n: 2, tier: "gold" })).toEqual([
    "n: 2",
    'tier: "gold"',
    "list: missing",
    "half: 5",
    'rate: {"fee":2}',
    "  from rates.csv:4 gold | - -> 2",
    "✗ r0 (fails list !== undefined)",
    '✗ r1 (fails tier === "new"; (n * 2) > 100, as n * 2 is 4; rate.fee eq 1)',
    "✓ r2",
    'data: {"a":1}',
  ]);
});

test("a refusal shows the field, the fact or the rule that caused it", () => {
  expect(linesFor({ n: "2" })).toEqual(["tier: missing", 'n: "2"']);
  expect(linesFor({ n: 0, tier: "a" }).slice(2)).toEqual([
    "half: Infinity",
    "rate: missing",
    "  no row of rates.csv holds",
  ]);
  expect(linesFor({ n: 1, tier: "a" }).at(-1)).toBe("✗ r2 (fails on a number that is not finite)");
});

test("of a long table's earlier rows, only those that came nearest are explained", () => {
  const rows = Array.from({ length: 2000 }, (_, at) => `${at >> 1},${at % 2},r${at},yes,OK,go,OK`);
  const header = "shop,kind,rule_id,then decision,then verdict,then action,then reason_code";
  const lines = explainer({
    fields: { shop: "integer", kind: "integer" },
    rules: { table: "rules.csv" },
    tables: { "rules.csv": [header, ...rows].join("\n") },
  })({ shop: 900, kind: 2 });
  expect(lines).toHaveLength(13);
  expect([lines[2], lines[3], lines.at(-1)]).toEqual([
    "✗ rules.csv:1802 r1800 (fails kind 0)",
    "✗ rules.csv:1803 r1801 (fails kind 1)",
    "✗ 1,990 more rows, none nearer than those",
  ]);
});
