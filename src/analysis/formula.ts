import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, any, NEVER, not } from "../ir/logic.js";

/** What a search finds: a value, a proof that there is none, or neither. */
export type Found<T> = { value: T } | "none" | "unknown";

/** Tries each option in turn. "none" needs a proof for every one. */
export function firstFound<Option, T>(
  options: Iterable<Option>,
  find: (option: Option) => Found<T>,
): Found<T> {
  let result: Found<T> = "none";
  for (const option of options) {
    const found = find(option);
    if (typeof found === "object") return found;
    if (found === "unknown") result = found;
  }
  return result;
}

export const truth = (value: boolean): Condition => (value ? ALWAYS : NEVER);

/** Replaces the leaves, which are all nodes but `all`, `any` and `not`, and folds constants. */
export function mapLeaves(node: Condition, change: (leaf: Condition) => Condition): Condition {
  if (node.kind === "not") return not(mapLeaves(node.of, change));
  if (node.kind !== "all" && node.kind !== "any") return change(node);
  return (node.kind === "all" ? all : any)(node.of.map((child) => mapLeaves(child, change)));
}

/** Whether a formula holds, given whether each of its leaves does. */
export function evaluate(formula: Condition, passes: (leaf: Condition) => boolean): boolean {
  if (formula.kind === "not") return !evaluate(formula.of, passes);
  if (formula.kind === "all") return formula.of.every((part) => evaluate(part, passes));
  if (formula.kind === "any") return formula.of.some((part) => evaluate(part, passes));
  return passes(formula);
}

export function leavesOf(node: Condition): Condition[] {
  if (node.kind === "not") return leavesOf(node.of);
  return node.kind === "all" || node.kind === "any" ? node.of.flatMap(leavesOf) : [node];
}
