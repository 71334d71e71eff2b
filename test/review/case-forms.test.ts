import fc from "fast-check";
import { expect, test } from "vitest";
import { PolicyError } from "../../src/index.js";
import { interpretPolicy } from "../../src/interpreter/interpreter.js";
import { loadPolicy } from "../../src/load/load.js";
import { rowsOf } from "../../src/load/tables/csv-rows.js";
import { loadSuite } from "../../src/review/cases/load.js";
import { runCases } from "../../src/review/cases/run.js";
import { updatedCases } from "../../src/review/cases/update.js";
import { FEES, feesWith, RATES, told } from "../support/fees.js";
import { rulebookOf, sourceOf } from "../support/modules.js";

const fees = loadPolicy(feesWith()).policy;

const resultsOf = (path, text, policy = fees) =>
  runCases(loadSuite({ path, text }, policy).cases, interpretPolicy(policy));

/** It also checks that the new text passes. */
function updated(path, text, policy = fees) {
  const next = updatedCases({ path, text }, resultsOf(path, text, policy), policy);
  expect(resultsOf(path, next, policy).filter(({ passed }) => !passed)).toEqual([]);
  return next;
}

function faultsOf(path, text, policy = fees) {
  try {
    return resultsOf(path, text, policy);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    return error.diagnostics.map(told);
  }
}

test("a cell is read by its field's type, and other columns are notes", () => {
  const text = `Orders
Order,Tier,total,mcc,customer.verified,items
A-1,gold,5.5,0742,YES,"[{""price"": 1}]"
,basic,7,"""""",,
`;
  expect(
    resultsOf("c.csv", text).map(({ name, input, place }) => [name, place.line, input]),
  ).toEqual([
    [
      "A-1",
      3,
      {
        tier: "gold",
        total: 5.5,
        mcc: "0742",
        customer: { verified: true },
        items: [{ price: 1 }],
      },
    ],
    ["case 2", 4, { tier: "basic", total: 7, mcc: "" }],
  ]);
});

test("a field with no declared type has the one that the rules compare it with", () => {
  const conditions = [
    { field: "a.size", operator: "gt", value: 1 },
    { field: "code", operator: "in", value: ["1"] },
    { field: "tags", operator: "contains", value: "x" },
    { field: "id", operator: "exists" },
    { field: "end", operator: "eq", value: null },
  ];
  const { policy } = loadPolicy([
    sourceOf(rulebookOf(conditions, { input_schema: { required: ["user"] } })),
  ]);
  const [{ input }] = resultsOf(
    "c.tsv",
    'a.size\tcode\ttags\tid\tend\tuser.id\n2\t1\t["x"]\t7\tnull\t8',
    policy,
  );
  expect(input).toEqual({
    a: { size: 2 },
    code: "1",
    tags: ["x"],
    id: "7",
    end: null,
    user: { id: "8" },
  });
});

test.each([
  ["c.csv", "tier,total\ngold,$5", "2:6 in the column `total`, `$5` is no number"],
  ["c.csv", 'tier,total\ngold,"1,000"', "2:6 in the column `total`, `1,000` is ambiguous"],
  ["c.csv", "tier,total,items\ngold,1,a", "2:8 in the column `items`, `a` is no list | write JSON"],
  ["c.csv", "tier,total,items\ngold,1,[1", "2:8 in the column `items`, `[1` is not valid JSON"],
  ["c.csv", "tier,total,mmc\ngold,1,a", "1:12 `mmc` is no field | did you mean `mcc`?"],
  ["c.csv", "tier,order\ngold,1", "1:1 the required field `total` has no column"],
  ["c.csv", "a,b\n1,2", "1:1 no heading names a field of the rulebook"],
  ["c.csv", "tier,total,Total\ngold,1,2", "1:12 two columns give `total`"],
  [
    "c.csv",
    "tier,total,then queue\ngold,1,",
    "1:12 a decision has no `queue` | did you mean `then data.queue`?",
  ],
  ["c.jsonl", '{}\n\n{"a":1,}', "3:7 not valid JSON: remove the trailing comma"],
  [
    "c.jsonl",
    '{}\n{"input":{},"expcet":"no"}',
    "2:13 this entry of `cases` takes no key `expcet` | did you mean `expect`?",
  ],
  [
    "c.jsonl",
    '{"input":{},"expect":{"data":{"qeue":1}}}',
    "1:31 `data` has no `qeue` | did you mean `queue`?",
  ],
  [
    "c.yaml",
    "cases: [{ name: a, input: {}, expect: { facts: { rate: { cap: 1 } } } }]",
    "1:58 `rate` has no `cap` | it has `percent`",
  ],
])("a slip in %s is shown at its place: case %#", (path, text, error) => {
  expect(faultsOf(path, text)).toEqual([expect.stringContaining(`${path}:${error}`)]);
});

test("rule files take JSON Lines, and no CSV", () => {
  const { policy } = loadPolicy([sourceOf("rules: []")]);
  expect(
    updated("c.jsonl", '{"connection":{"host":"a.example"},"expect":"deny"}', policy),
  ).toContain('"passthrough"');
  expect(faultsOf("c.csv", "tool\nbash", policy)).toEqual([
    "c.csv:1:1 only a rulebook takes its inputs from CSV | give calls as JSON Lines",
  ]);
});

test("an empty cell expects that the result is missing", () => {
  const text =
    "tier,total,Then Decision,then data.queue\ngold,1,YES,\ngold,2000,review,\ngold,,review,\n";
  expect(resultsOf("c.csv", text).map(({ passed }) => passed)).toEqual([true, false, true]);
});

test("an update adds the usual columns to a file that has none", () => {
  expect(updated("c.csv", "tier,total\ngold,2000\nbasic,\n")).toBe(
    `tier,total,then decision,then verdict,then action,then reason_code,then matched_rule_id,then data.queue,then facts.rate.percent
gold,2000,review,HOLD,call,LARGE,large,fraud,1.5
basic,,review,NEEDS_INPUT,collect_required_input,INPUT_SCHEMA_FAILED,,,
`,
  );
});

test.each(["\r\n", "\n", "\r"])(
  "an update changes only the cells that fail, with the line end %j",
  (end) => {
    const file = (percent, decision) =>
      `\uFEFFOrders;;\n\nnote; tier;total;then facts.rate.percent;Then Decision;\n"a;\n""b""";"gold";1,50;${percent};YES;\n;;;;;\n;basic ;2000;3,0;${decision}`.replaceAll(
        "\n",
        end,
      );
    expect(updated("c.csv", file('"n/a"', ""))).toBe(file("1,5", "review"));
  },
);

test("what an update writes is no formula, and reads back as the same value", () => {
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."=+-@\t\r\n \"',;01.a[{"), minLength: 1 }),
    fc.constantFrom("yes", "null", "0742", "1,000", "#N/A", "=1+1", "＝1"),
  );
  const value = fc.oneof(
    texts,
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.boolean(),
    fc.array(texts),
  );
  fc.assert(
    fc.property(value, value, fc.constantFrom(",", ";", "\t"), (queue, other, delimiter) => {
      const rulebook = FEES.replace("fraud", () => JSON.stringify(queue)).replace(
        "CLEAN",
        () => `CLEAN, data: { queue: ${JSON.stringify(other)} }`,
      );
      const text = "tier,total,then data.queue\ngold,2000,old\n".replaceAll(",", delimiter);
      const next = updated("c.csv", text, loadPolicy(feesWith(RATES, rulebook)).policy);
      const [, { cells }] = rowsOf(next, delimiter, 2).rows;
      expect(cells[2]).toMatch(typeof queue === "number" ? /^-?\d/ : /^["[\p{L}\d]/u);
    }),
    { numRuns: 300 },
  );
});

test("in JSON Lines, a bare input becomes a case, and the rest of a line stays", () => {
  const second = (percent) =>
    `{ "name": "a", "input": { "tier": "basic", "total": 1.0 }, "expect": { "facts": { "rate": { "percent": ${percent} } } } }`;
  expect(updated("c.jsonl", `\uFEFF{"tier":"gold","total":2e3}\r\n\r\n${second(9)}`)).toBe(
    `\uFEFF{"input":{"tier":"gold","total":2e3},"expect":{"decision":"review","verdict":"HOLD","action":"call","reason_code":"LARGE","matched_rule_id":"large","data":{"queue":"fraud"},"facts":{"rate":{"percent":1.5}}}}\r\n\r\n${second(3)}`,
  );
});

test("in YAML, an empty mapping stands for all of `data` or `facts`", () => {
  const file = (data) =>
    `cases: [{ name: a, input: { tier: gold, total: 2000 }, expect: { data: ${data} } }]`;
  expect(updated("c.yaml", file("{}"))).toBe(file("{ queue: fraud }"));
});
