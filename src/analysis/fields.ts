import { contains, hasType } from "../../templates/rulebook/operators.js";
import { read } from "../interpreter/conditions.js";
import type { Condition, Scalar } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, ALWAYS, any, conjunctsOf, not, some } from "../ir/logic.js";
import type { FieldType } from "../policy/rulebook.js";
import { membersOf, type ValueType } from "../policy/value-type.js";
import { evaluate, leavesOf, mapLeaves, type Found } from "./formula.js";

/** Splits a field's values at the constants used, and tries one from each part. `undefined` is missing. */
export function findFieldValue(literals: Condition): Found<unknown> {
  const tests = leavesOf(literals);
  const constants = tests.flatMap((test): Scalar[] =>
    test.kind === "sameAsOneOf"
      ? test.values
      : test.kind === "compare" || test.kind === "contains"
        ? [test.value]
        : [],
  );
  const wanted = conjunctsOf(literals).flatMap((test) =>
    test.kind === "contains" ? [test.value] : [],
  );
  const parts = wanted.filter((part) => typeof part === "string");
  // A character that no constant has makes a text that equals none, and has only the wanted parts.
  let code = 0x7e;
  while (constants.some((constant) => String(constant).includes(String.fromCodePoint(code))))
    code++;
  const unused = String.fromCodePoint(code);
  const numbers = numbersAround(constants.filter((constant) => typeof constant === "number"));
  const others = [
    "other",
    parts.join(" "),
    parts.join(unused) + unused,
    true,
    false,
    null,
    wanted,
    {},
  ];
  const isNumeric = tests.some((test) => test.kind === "compare");
  const values = [
    undefined,
    ...(wanted.length > 0 ? [wanted] : []),
    ...constants,
    ...(isNumeric ? [numbers, others] : [others, numbers]).flat(),
  ];

  const meets = (value: unknown) => valueMeets(literals, value);
  const at = values.findIndex(meets);
  if (at >= 0) return { value: values[at] };
  // JSON can write these as `1e999`, but no example could show them.
  return [Infinity, -Infinity].some(meets) ? "unknown" : "none";
}

/** A whole and a fractional number from each gap that has one, the plainest first. */
export function numbersAround(constants: number[]): number[] {
  const points = [...constants, 0];
  return [
    ...points.flatMap((n) => [Math.floor(n) + 1, Math.ceil(n) - 1]),
    0,
    ...points.flatMap((n) => [n + 0.5, n - 0.5, n + 0.01, n - 0.01]),
    -0,
    ...points.flatMap((n) => [1n, -1n, 2n, -2n].map((steps) => neighbourOf(n, steps))),
  ].filter(Number.isFinite);
}

function neighbourOf(value: number, steps: bigint): number {
  if (value === 0) return Number(steps) * Number.MIN_VALUE;
  const [bits = 0n] = new BigInt64Array(Float64Array.of(value).buffer);
  return new Float64Array(BigInt64Array.of(bits + steps).buffer)[0] ?? NaN;
}

export function valueMeets(tests: Condition, value: unknown): boolean {
  return evaluate(tests, (test) => passes(test, value));
}

/** Of a field or a free value. */
export function valueOfFact(fact: Fact, inputs: object): unknown {
  return fact.name === "free" ? fact.valueFor(inputs) : "key" in fact && read(inputs, fact.key);
}

/** What cannot be reached has a type with no values, and may be taken for anything. */
export function testOfType(type: ValueType): Condition {
  const tests = membersOf(type).map((one): Condition => {
    if (one.kind === "unknown") return ALWAYS;
    if (one.kind === "undefined") return not({ kind: "exists" });
    if (one.kind === "literal")
      return { kind: "sameAsOneOf", values: one.value === 0 ? [0, -0] : [one.value] };
    return { kind: "hasType", type: one.kind === "list" ? "array" : (one.kind as FieldType) };
  });
  return tests.length > 0 ? any(tests) : ALWAYS;
}

export function passes(test: Condition, value: unknown): boolean {
  switch (test.kind) {
    case "hasType":
      if (test.type === "integer") return Number.isInteger(value);
      return test.type === "number" ? Number.isFinite(value) : hasType(value, test.type);
    case "sameAsOneOf":
      return test.values.some((other) => Object.is(other, value));
    case "contains":
      return contains(value, test.value);
    case "compare": {
      if (typeof value !== "number" || Number.isNaN(value)) return false;
      if (value === test.value) return test.operator.endsWith("=");
      return value > test.value === test.operator.startsWith(">");
    }
    default:
      return value !== undefined;
  }
}

/** Makes each test of a value a leaf of its own, and adds that a field needs its parents. */
export function withFieldsApart(formula: Condition): Condition {
  const fieldIs = (key: string, test: Condition) => some({ name: "field", key }, test);
  const fields = new Set<string>();
  const apart = mapLeaves(formula, (leaf) => {
    if (leaf.kind !== "some") return leaf;
    if (leaf.fact.name === "field") fields.add(leaf.fact.key);
    return mapLeaves(leaf.where, (test) => some(leaf.fact, test));
  });
  const needs = [...fields].flatMap((child) =>
    [...fields]
      .filter((parent) => child.startsWith(`${parent}.`))
      .map((parent) =>
        any([
          not(fieldIs(child, { kind: "exists" })),
          fieldIs(parent, { kind: "hasType", type: "object" }),
        ]),
      ),
  );
  return all([apart, ...needs]);
}
