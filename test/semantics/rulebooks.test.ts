import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { bothEngines, outcome, rulebookOf } from "../support/modules.js";

const MISSING = undefined;

test.each([
  ["exists", MISSING, [null, 0], [MISSING]],
  ["not_exists", MISSING, [MISSING], [null]],
  ["eq", 0, [0], [-0, "0", false, MISSING]],
  ["eq", [1], [], [[1]]],
  ["neq", 1, [2, "1", null], [1, MISSING]],
  ["neq", MISSING, [null], [MISSING]],
  ["gt", 1, [1.5], [1, "2", [2], MISSING]],
  ["gte", 1, [1], [0.5, true]],
  ["lt", 1, [0], [1, null, MISSING]],
  ["lte", 1, [1], [2]],
  ["lte", "1", [], [1, "1"]],
  ["in", [1, "a", null, 3, 4, 5, 6, 0], [1, "a", null, 0], ["1", -0, MISSING]],
  ["in", "abc", [], ["a"]],
  ["not_in", [1], [2], [1, MISSING]],
  ["not_in", 1, [], [2]],
  ["contains", "b", ["abc", ["a", "b"]], [["abc"], { b: 1 }, MISSING]],
  ["contains", 0, [[0]], ["0", [-0]]],
  ["not_contains", "b", ["a", [], 1], ["b", MISSING]],
])("%s %j", async (operator, value, yes, no) => {
  const { decide } = await bothEngines(rulebookOf([{ field: "a.b", operator, value }]));
  expect([...yes, ...no].filter((b) => decide({ a: { b } }).action === "r0")).toEqual(yes);
});

test("fields are own properties of objects", async () => {
  const fields = ["a.length", "constructor", "a.0", "inherited", "__proto__"];
  const { decide } = await bothEngines(
    rulebookOf(fields.map((field) => ({ field, operator: "exists" }))),
  );
  const strangers = [{ a: ["x"] }, { a: "x" }, Object.create({ inherited: 1 }), null, []];
  expect(strangers.map((inputs) => decide(inputs).action)).toEqual(strangers.map(() => "default"));
  expect(decide(JSON.parse('{"__proto__":1}')).action).toBe("r4");
});

test("a field added to Object.prototype after the import is still missing", async () => {
  const { decide } = await bothEngines(rulebookOf([{ field: "isAdmin", operator: "exists" }]));
  Object.defineProperty(Object.prototype, "isAdmin", { value: true, configurable: true });
  try {
    expect(decide({}).action).toBe("default");
  } finally {
    delete Object.prototype.isAdmin;
  }
});

test("ties in priority go by English collation of ids", async () => {
  const ids = ["aa", "a1", "a.", "a:", "a-", "a_"];
  const rules = ids.map((rule_id) => ({
    rule_id,
    condition: { field: "open", operator: "contains", value: rule_id },
    outcome: outcome(rule_id),
  }));
  rules.push({
    ...rules[0],
    rule_id: "zz",
    priority: 1,
    condition: { field: "z", operator: "exists" },
  });
  const { decide } = await bothEngines(rulebookOf([], { rules }));
  const winners = ids.map((_, at) => decide({ open: ids.slice(0, at + 1) }).matched_rule_id);
  expect(winners).toEqual(ids);
  expect(decide({ open: ids, z: 1 }).matched_rule_id).toBe("zz");
});

test("the input schema lists missing and mistyped fields in order", async () => {
  const properties = { n: { type: "integer" }, o: { type: "object" }, z: { type: "null" } };
  const input_schema = { required: ["y", "n", "x"], properties };
  const { decide } = await bothEngines(
    rulebookOf([{ field: "n", operator: "exists" }], { input_schema }),
  );
  expect(decide({ n: 1.5, o: [], z: null })).toMatchObject({
    status: "needs_input",
    missing_fields: ["y", "x"],
    invalid_fields: ["n", "o"],
  });
  expect(decide({ x: null, y: 0, n: 1 }).status).toBe("ok");
});

test("a record checks every leaf, and hashes canonical JSON", async () => {
  const leaf = (field) => ({ field, operator: "exists" });
  const { record } = await bothEngines(rulebookOf([{ any: [leaf("a"), { not: leaf("c") }] }]));
  const { evaluation, input_hash } = await record({
    B: [1, undefined],
    a: { 9: 1, 10: -0 },
    u: undefined,
  });
  expect(evaluation.checks.map(({ passed }) => passed)).toEqual([true, false]);
  const canonical = '{"a":{"10":0,"9":1},"B":[1,null]}';
  expect(input_hash).toBe(createHash("sha256").update(canonical).digest("hex"));
});
