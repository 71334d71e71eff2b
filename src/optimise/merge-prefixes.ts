import type { Condition } from "../ir/condition.js";
import { alternativesOf, any, conjunctsOf, hasOneValue, some } from "../ir/logic.js";
import { branchFor, oneOfBranches } from "./as-regex.js";

/** Past this, a set or a trie does better. */
const MOST_BRANCHES = 12;

/** Turns a fact's few anchored patterns into one regex, which needs no callback to be tried. */
export function mergePrefixes(node: Condition): Condition {
  if (node.kind !== "some") return node;
  const tests = alternativesOf(node.where);
  const isMerged = (test: Condition) =>
    isAnchored(test) && (!hasOneValue(node.fact) || conjunctsOf(test).at(-1)?.kind === "regex");
  const branches = tests.filter(isMerged).flatMap((test) => branchFor(test) ?? []);
  const isPlain = tests.length === 1 && tests[0]?.kind === "equals";
  if (isPlain || branches.length === 0 || branches.length > MOST_BRANCHES) return node;
  const others = any(tests.filter((test) => !isMerged(test)));
  const merged = oneOfBranches(branches);
  if (hasOneValue(node.fact)) return some(node.fact, any([others, merged]));
  return any([some(node.fact, merged), some(node.fact, others)]);
}

/** Most texts fail such a pattern at their first letter. */
function isAnchored(test: Condition): boolean {
  const branch = branchFor(test);
  return branch !== undefined && !/^(?:\.\*|\[\^|\(\?)/.test(branch);
}
