import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { interpret } from "../../src/index.js";
import { errorsOf, outcome, rulebookOf, sourceOf } from "../support/modules.js";

const leaf = { field: "a", operator: "exists" };
const nots = (depth) => (depth === 0 ? leaf : { not: nots(depth - 1) });
const all = (count) => ({ all: Array(count).fill(leaf) });
const withRule = (changes) =>
  rulebookOf([], { rules: [{ ...rulebookOf([leaf]).rules[0], ...changes }] });

test.each([
  [rulebookOf([{ field: "a", operator: ">=" }]), "invalid-value", "did you mean `gte`?"],
  [rulebookOf([{ field: "a", opertor: "eq" }]), "unknown-key", "did you mean `operator`?"],
  [rulebookOf([{ all: [leaf], field: "a" }]), "unknown-key"],
  [rulebookOf([{ all: [] }]), "empty-value"],
  [rulebookOf([all(33)]), "over-limit"],
  [rulebookOf([nots(9)]), "over-limit"],
  [rulebookOf([...Array(8).fill(all(31)), leaf]), "over-limit"],
  [rulebookOf([]), "empty-value"],
  [rulebookOf([leaf], { version: " " }), "empty-value"],
  [rulebookOf([leaf], { version: 1 }), "wrong-type", "quote `1`"],
  [rulebookOf([leaf], { rules: Array(2).fill(rulebookOf([leaf]).rules[0]) }), "duplicate-rule-id"],
  [withRule({ priority: 1.5 }), "wrong-type"],
  [withRule({ priority: 1001 }), "invalid-value"],
  [withRule({ outcome: { ...outcome("a"), verdict: "ok" } }), "invalid-value"],
  [withRule({ outcome: undefined }), "missing-key"],
  [stringify(rulebookOf([{ ...leaf, value: [Infinity] }])), "invalid-value"],
])("fault %# is one error", (rulebook, code, hint) => {
  expect(errorsOf(rulebook)).toMatchObject([{ code, ...(hint && { hint }) }]);
});

test("the limits themselves are allowed", () => {
  for (const conditions of [[nots(8)], Array(8).fill(all(31)), [all(32)]]) {
    expect(interpret([sourceOf(rulebookOf(conditions))]).decide({ a: 1 }).action).toBe("r0");
  }
});

test("a request is read as its rulebook, in JSON or YAML", async () => {
  const rulebook = rulebookOf([leaf]);
  const forms = [rulebook, { rulebook }, stringify({ operation_id: 1, input: { rulebook } })];
  const records = await Promise.all(forms.map((form) => interpret([sourceOf(form)]).record({})));
  expect(new Set(records.map(({ policy_hash }) => policy_hash)).size).toBe(1);
  const text = stringify({ input: { rulebook: { ...rulebook, rulebook_id: "A" } } });
  expect(errorsOf(text)).toMatchObject([{ line: 4, column: 18 }]);
});

test.each(readdirSync("schemas"))("%s is a valid JSON Schema", (name) => {
  expect(new Ajv2020().validateSchema(JSON.parse(readFileSync(`schemas/${name}`, "utf8")))).toBe(
    true,
  );
});
