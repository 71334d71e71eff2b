import { createHash } from "node:crypto";
import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { identityOf } from "../ir/logic.js";
import { once } from "../policy/once.js";

const LONGEST_ID = 400;

/** Equal for conditions that are written the same, and short however long their lists are. */
export const idOf: (node: Condition) => string = once((node) => {
  const id = spelled(node);
  return id.length > LONGEST_ID ? createHash("sha256").update(id).digest("base64") : id;
});

export function idOfFact(fact: Fact): string {
  return fact.name === "free" ? fact.key : JSON.stringify(fact);
}

function spelled(node: Condition): string {
  switch (node.kind) {
    case "all":
    case "any":
      return `${node.kind}(${node.of.map(idOf).join()})`;
    case "not":
      return `not(${idOf(node.of)})`;
    case "some":
      return `some(${idOfFact(node.fact)},${idOf(node.where)})`;
    default:
      return identityOf(node);
  }
}
