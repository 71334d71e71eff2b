import { COMPARISONS, isAmong, namesIn, type Expression } from "../../policy/expression.js";
import { UNKNOWN } from "../../policy/value-type.js";

/** The values that show why a test came out as it did: a comparison's sides, or else what it reads. */
export function operandsOf(test: Expression): Expression[] {
  if (test.kind === "binary" && isAmong(COMPARISONS, test.operator))
    return [test.left, test.right].filter((side) => namesIn(side).length > 0);
  return [...new Set(namesIn(test))].map((name) => ({ kind: "name", name, type: UNKNOWN }));
}
