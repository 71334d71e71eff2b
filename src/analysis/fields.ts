import { contains, hasType } from "../../templates/rulebook/operators.js";
import type { Condition, Scalar } from "../ir/condition.js";
import { all, any, conjunctsOf, not, some } from "../ir/logic.js";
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

  const meets = (value: unknown) => evaluate(literals, (test) => passes(test, value));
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
      if (typeof value !== "number") return false;
      if (value === test.value) return test.operator.endsWith("=");
      return value > test.value === test.operator.startsWith(">");
    }
    default:
      return value !== undefined;
  }
}

/** Makes each test of a field a leaf of its own, and adds that a field needs its parents. */
export function withFieldsApart(formula: Condition): Condition {
  const fieldIs = (key: string, test: Condition) => some({ name: "field", key }, test);
  const fields = new Set<string>();
  const apart = mapLeaves(formula, (leaf) => {
    if (leaf.kind !== "some" || leaf.fact.name !== "field") return leaf;
    const { key } = leaf.fact;
    fields.add(key);
    return mapLeaves(leaf.where, (test) => fieldIs(key, test));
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
