import { expect, test } from "vitest";
import { FieldReads } from "../../src/emit/field-reads.js";
import { rulebookModule } from "../../src/emit/rulebook-module.js";
import { Namer } from "../../src/ir/names.js";
import { lower } from "../../src/lower/lower.js";
import { optimise } from "../../src/optimise/optimise.js";
import { policyOf } from "../support/ir.js";
import { rulebookOf } from "../support/modules.js";

const exists = (field) => ({ field, operator: "exists" });
const moduleOf = (conditions, input_schema) =>
  rulebookModule(optimise(lower(policyOf(rulebookOf(conditions, { input_schema })))));
const oneLine = ({ text }) => text.replace(/\s+/g, " ");

test.each([
  ["order.total_cents", "orderTotalCents"],
  ["class", "fieldClass"],
  ["arguments", "fieldArguments"],
  ["needs_input", "fieldNeedsInput"],
  ["3d", "field3d"],
  ["_", "field"],
])("the field %s is read into %s", (path, name) => {
  expect(new FieldReads(new Namer()).read(path).text).toBe(name);
});

test("each field and each object is read once", () => {
  const reads = new FieldReads(new Namer());
  for (const path of ["a.b", "a.valueOf", "a.b", "a"]) reads.read(path);
  expect(reads.declarations().text.split("\n\n")[0].split("\n")).toEqual([
    "const fields = fieldsOf(inputs);",
    'const a = fields["a"];',
    "const aFields = fieldsOf(a);",
    'const aB = aFields["b"];',
    'const aValueOf: unknown = aFields["valueOf"];',
  ]);
});

test("a rulebook that reads nothing has no unused names, and no schema check", () => {
  const [decide] = moduleOf([{ field: "a", operator: "in", value: [] }]).functions;
  expect(decide.signature.text).toBe("decide(_inputs: Inputs): Decision");
  expect(decide.body.text).toMatch(/^\/\/ default_outcome\nreturn /);
});

test.each([
  ["array", "readonly unknown[]"],
  ["object", "object"],
  ["number", "number"],
  ["integer", "number"],
  ["string", "string"],
  ["boolean", "boolean"],
  ["null", "null"],
])("an input of type %s is a %s", (type, written) => {
  const { Inputs } = moduleOf([exists("a")], { properties: { a: { type } } }).types;
  expect(oneLine(Inputs)).toContain(`= Open<{ a?: ${written} | undefined; }>;`);
});

test.each([
  [["a"], {}, "Open<{ a?: unknown; }>"],
  [["toString"], {}, "object"],
  [["a"], { required: ["a", "toString"] }, "Open<{ a: unknown; toString: unknown; }>"],
  [["a.c"], { required: ["a.b"] }, "Open<{ a: Open<{ b: unknown; c?: unknown; }>; }>"],
  [
    ["a.b"],
    { properties: { a: { type: "object" } } },
    "Open<{ a?: Open<{ b?: unknown; }> | undefined; }>",
  ],
  [["a.b"], { properties: { a: { type: "string" } } }, "Open<{ a?: string | undefined; }>"],
])("the inputs of rules on %j under %j", (fields, schema, written) => {
  expect(oneLine(moduleOf(fields.map(exists), schema).types.Inputs)).toContain(`= ${written};`);
});

test("a record's leaves keep only what can be compared", () => {
  const values = [undefined, null, { a: 1 }, [1, null, [2]]];
  const any = values.map((value) => ({ field: "a", operator: "eq", value }));
  expect(moduleOf([{ any }]).declarations.at(-1).text).toContain(
    'r0: [["a", "eq"], ["a", "eq", null], ["a", "eq", {}], ["a", "eq", [1, null, {}]]],',
  );
});
