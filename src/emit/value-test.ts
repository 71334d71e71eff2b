import type { Scalar, ValueTest } from "../ir/condition.js";
import { joined, js, ts, type Code } from "./code.js";
import type { Constants } from "./constants.js";

const SMALLEST_SET = 6;
const COMPARISONS = { ">": js`>`, ">=": js`>=`, "<": js`<`, "<=": js`<=` };

/** `mayNarrow` says that `===` is safe here, though it narrows the field's type. */
export function emitValueTest(
  test: ValueTest,
  field: Code,
  constants: Constants,
  { mayNarrow, isNumber }: { mayNarrow: boolean; isNumber: boolean },
): Code {
  switch (test.kind) {
    case "exists":
      return js`${field} !== undefined`;
    case "hasType":
      if (test.type === "integer") return js`Number.isInteger(${field})`;
      if (test.type === "number") return js`Number.isFinite(${field})`;
      return js`hasType(${field}, ${test.type})`;
    case "compare":
      return js`${isNumber ? field : js`asNumber(${field})`} ${COMPARISONS[test.operator]} ${test.value}`;
    case "contains":
      return js`contains(${field}, ${test.value})`;
    case "sameAsOneOf": {
      // Neither `===` nor a Set tells 0 from -0.
      const hasBothZeros =
        mayNarrow && [0, -0].every((zero) => test.values.some((one) => Object.is(one, zero)));
      const values = test.values.filter((value) => !hasBothZeros || !Object.is(value, -0));
      const same = (value: Scalar) =>
        mayNarrow && (value !== 0 || hasBothZeros)
          ? js`${field} === ${value}`
          : js`Object.is(${field}, ${value})`;
      const others = values.filter((value) => value !== 0);
      if (others.length < SMALLEST_SET) return js`(${joined(values.map(same), " || ")})`;
      const set = js`/* @__PURE__ */ new Set${ts`<unknown>`}(${others})`;
      const inSet = js`${constants.add("Values", set)}.has(${field})`;
      const zeros = values.filter((value) => value === 0).map(same);
      return js`(${joined([inSet, ...zeros], " || ")})`;
    }
  }
}
