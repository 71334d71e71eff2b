import { expect, test } from "vitest";
import { hashOf } from "../../templates/rulebook/hash.js";
import { loadPolicy } from "../../src/load/load.js";
import { faultsGiven, faultsOf } from "../../src/review/verify/record.js";
import { extendedSources } from "../support/extended.js";
import { compiled } from "../support/modules.js";

const HEADER = "n,rule_id,then decision,then verdict,then action,then reason_code,then hours";
const rows = Array.from(
  { length: 40 },
  (_, at) => `[${at}..${at + 1}),r${at},yes,OK,go,OK,${at || ""}`,
);
const shared = {
  fields: { n: "number" },
  facts: { limit: 5, zero: "-n", part: "1 / (n + 1)", rate: { table: "t.csv" } },
  tables: { "t.csv": "n,then fee\n1,5\n", "rules.csv": [HEADER, ...rows].join("\n") },
};

async function checkerOf(rules) {
  const sources = extendedSources({ ...shared, rules });
  const [module, { policy }] = [await compiled(sources), loadPolicy(sources)];
  return async (inputs, change = () => {}) => {
    const record = JSON.parse(JSON.stringify(await module.record(inputs)));
    await change(record);
    return [
      await faultsOf(policy.rulebook, record),
      await faultsGiven(policy.rulebook, record, inputs),
    ];
  };
}

const written = await checkerOf([
  { all: ["1 / (n - 2) > 0", { field: "limit", operator: "eq", value: 5 }] },
]);
const tabled = await checkerOf({ table: "rules.csv" });

test.each([0, 1, 2, 3, -1, 99, "1"])("a module's records for %j pass after JSON", async (n) => {
  expect([await written({ n }), await tabled({ n })].flat(2)).toEqual([]);
});

/** The change is made in the bundle too, which then gets its new hash. */
const throughout = (change) => async (record) => {
  const { rulebook_attestation: attestation } = record;
  [record, attestation.bundle.outcome].forEach(change);
  attestation.bundle_hash = await hashOf(attestation.bundle);
};

test.each([
  ["data.hours is 9", throughout(({ data }) => (data.hours = 9))],
  ["data.refund is 1", ({ data }) => (data.refund = 1)],
  ["facts.limit is 6", throughout(({ facts }) => (facts.limit = 6))],
  ["facts.other is 1", throughout(({ facts }) => (facts.other = 1))],
  ["facts is absent", throughout((outcome) => delete outcome.facts)],
  ["facts.part is", ({ facts }) => (facts.part = 7)],
])("with and without the inputs, a record is refused because %s", async (fault, change) => {
  const found = expect.arrayContaining([expect.stringContaining(fault)]);
  expect(await tabled({ n: 1 }, change)).toEqual([found, found]);
});

test("a computed fact that is forged throughout shows only with the inputs", async () => {
  const [alone, given] = await tabled(
    { n: 1 },
    throughout(({ facts }) => (facts.part = 7)),
  );
  expect([alone, given[0]]).toEqual([[], "facts.part is 7, and should be 0.5"]);
});

test("a record's checks take what stands in an object's place for missing, as the rules do", async () => {
  const rules = [{ field: "order.to", operator: "not_exists" }];
  const module = await compiled(
    extendedSources({ fields: { "order.to.zip": "string" }, required: [], rules }),
  );
  expect((await module.record({ order: { to: 1.5 } })).evaluation).toEqual({
    matched: true,
    checks: [{ ...rules[0], passed: true }],
  });
});
