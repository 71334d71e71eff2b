import type { Condition } from "../ir/condition.js";
import { all, any, conjunctsOf, NEVER } from "../ir/logic.js";

/** Turns `(a && oneLine) || (b && oneLine)` into `(a || b) && oneLine`. */
export function factorLineChecks(node: Condition): Condition {
  if (node.kind !== "any") return node;
  const isLineCheck = (test: Condition) => test.kind === "oneLine";
  const checked = node.of.map(conjunctsOf).filter((tests) => tests.some(isLineCheck));
  const others = node.of.filter((choice) => !conjunctsOf(choice).some(isLineCheck));
  const bare = checked.map((tests) => all(tests.filter((test) => !isLineCheck(test))));
  return any([...others, bare.length > 0 ? all([any(bare), { kind: "oneLine" }]) : NEVER]);
}
