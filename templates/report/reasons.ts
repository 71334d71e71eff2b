// Why each rule of a rulebook holds or fails for some inputs.
import { checkOf, type Leaf } from "../rulebook/checks.js";
import { ownValue } from "../values.js";

/** A rule's condition, with the words for each test. Those of expressions are numbered. */
export type WordedCondition =
  | { readonly leaf: Leaf; readonly test: string }
  | { readonly expression: number; readonly test: string; readonly operands: readonly string[] }
  | {
      readonly join: "all" | "any" | "not" | "&&" | "||";
      readonly of: readonly WordedCondition[];
    };

export interface WordedRule {
  readonly id: string;
  readonly condition: WordedCondition;
}

/** For each numbered expression, a function that gives its value and then those of its operands. */
export type PageExpressions = readonly ((scope: unknown) => readonly unknown[])[];

/** A leaf, a cell of a table, or a part of an expression. */
export type RuleCause = { readonly passed: boolean } & (
  | { field: string; actual: unknown; test: string }
  | { field: string; actual: unknown; column: number }
  | { test: string; operands: { text: string; actual: unknown }[] }
);

export interface RuleReason {
  readonly holds: boolean;
  /** The tests that settle it. */
  readonly causes: readonly RuleCause[];
}

export type TriedRule = RuleReason & { id: string };

/** The rules that were tried, in order, up to the one that decided. */
export function reasonsOfRules(
  rules: readonly WordedRule[],
  winner: string | null,
  scope: unknown,
  expressions: PageExpressions = [],
): TriedRule[] {
  const last = rules.findIndex(({ id }) => id === winner);
  const tried = last < 0 ? rules : rules.slice(0, last + 1);
  return tried.map(({ id, condition }) => ({
    id,
    ...reasonOfCondition(condition, scope, expressions),
  }));
}

export function valueOfField(scope: unknown, field: string): unknown {
  return field.split(".").reduce(ownValue, scope);
}

function reasonOfCondition(
  condition: WordedCondition,
  scope: unknown,
  expressions: PageExpressions,
): RuleReason {
  if ("leaf" in condition) {
    const { field, passed } = checkOf(condition.leaf, scope);
    const actual = valueOfField(scope, field);
    return { holds: passed, causes: [{ field, actual, test: condition.test, passed }] };
  }
  if ("expression" in condition) {
    const [value, ...values] = expressions[condition.expression]?.(scope) ?? [];
    const passed = Boolean(value);
    const operands = condition.operands.map((text, at) => ({ text, actual: values[at] }));
    return { holds: passed, causes: [{ test: condition.test, operands, passed }] };
  }
  const { join } = condition;
  const children: RuleReason[] = [];
  for (const part of condition.of) {
    const child = reasonOfCondition(part, scope, expressions);
    children.push(child);
    // What follows may rely on this part, as in `list !== undefined && sum(list) > 0`.
    if (join === (child.holds ? "||" : "&&")) break;
  }
  const needsOne = join === "any" || join === "||";
  const holds = children[needsOne ? "some" : "every"]((child) => child.holds);
  const causes = children.filter((child) => child.holds === holds).flatMap((child) => child.causes);
  return { holds: join === "not" ? !holds : holds, causes };
}
