import type { Condition } from "../../ir/condition.js";
import { passes, valueOfFact } from "../fields.js";

/** For a value that no small change mends. It is more than for any two numbers of a usual size. */
const FAR = 40;

/** How far inputs are from meeting a formula: 0 if they do, and else 1 or more. */
export function distanceTo(formula: Condition, inputs: object): number {
  const distance = (node: Condition, isWanted: boolean, value?: unknown): number => {
    if (node.kind === "not") return distance(node.of, !isWanted, value);
    if (node.kind === "some") return distance(node.where, isWanted, valueOfFact(node.fact, inputs));
    if (node.kind === "all" || node.kind === "any") {
      const parts = node.of.map((part) => distance(part, isWanted, value));
      return (node.kind === "all") === isWanted
        ? parts.reduce((sum, part) => sum + part, 0)
        : parts.reduce((least, part) => Math.min(least, part), Infinity);
    }
    if (passes(node, value) === isWanted) return 0;
    const targets =
      node.kind === "compare" ? [node.value] : node.kind === "sameAsOneOf" ? node.values : [];
    const gaps = targets.flatMap((target) =>
      typeof target === "number" && Number.isFinite(value)
        ? Math.abs(target - (value as number))
        : [],
    );
    return gaps.reduce((least, gap) => Math.min(least, 1 + Math.log1p(gap)), FAR);
  };
  return distance(formula, true);
}
