// Why each rule of a rulebook holds or fails for some inputs.
import { checkOf, type Leaf } from "../rulebook/checks.js";
import { ownValue } from "../values.js";

/** A rule's condition, with the words for each leaf's test. */
export type WordedCondition =
  | { readonly leaf: Leaf; readonly test: string }
  | { readonly join: "all" | "any" | "not"; readonly of: readonly WordedCondition[] };

export interface WordedRule {
  readonly id: string;
  readonly condition: WordedCondition;
}

export interface RuleReason {
  readonly holds: boolean;
  /** The leaves that settle it. */
  readonly causes: readonly { field: string; actual: unknown; test: string; passed: boolean }[];
}

/** The rules that were tried, in order, up to the one that decided. */
export function reasonsOfRules(
  rules: readonly WordedRule[],
  winner: string | null,
  inputs: unknown,
): (RuleReason & { id: string })[] {
  const last = rules.findIndex(({ id }) => id === winner);
  const tried = last < 0 ? rules : rules.slice(0, last + 1);
  return tried.map(({ id, condition }) => ({ id, ...reasonOfCondition(condition, inputs) }));
}

function reasonOfCondition(condition: WordedCondition, inputs: unknown): RuleReason {
  if ("leaf" in condition) {
    const { field, passed } = checkOf(condition.leaf, inputs);
    const actual = field.split(".").reduce(ownValue, inputs);
    return { holds: passed, causes: [{ field, actual, test: condition.test, passed }] };
  }
  const children = condition.of.map((child) => reasonOfCondition(child, inputs));
  const holds = children[condition.join === "any" ? "some" : "every"]((child) => child.holds);
  const causes = children.filter((child) => child.holds === holds).flatMap((child) => child.causes);
  return { holds: condition.join === "not" ? !holds : holds, causes };
}
