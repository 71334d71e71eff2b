// The conditions of an extended rulebook: their expressions, and what the schema cannot say about them.
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { quoted } from "../../diagnostics/wording.js";
import type { Expression } from "../../policy/expression.js";
import { scopeTypeOf, type Extension, type WrittenExpression } from "../../policy/extended.js";
import { placedTests, type Leaf, type RulebookCondition } from "../../policy/rulebook.js";
import {
  admits,
  isOnly,
  membersOf,
  pathsIn,
  typeAt,
  type ObjectType,
} from "../../policy/value-type.js";
import { checkExpressions, type Unchecked } from "../expressions/check.js";
import { didYouMean } from "../suggest.js";
import { withExpressions, writtenTests, type WrittenCondition } from "./written.js";

export interface ReadCondition {
  /** Sound only if no problem is an error. */
  condition: RulebookCondition;
  /** Placed as if it were the first rule's. */
  problems: Problem[];
}

/** For a condition that stands outside the rulebook, and may name its fields and facts. */
export function readCondition(written: WrittenCondition, extension: Extension): ReadCondition {
  const scope = scopeTypeOf(extension);
  const names = Object.entries(scope.fields).map(([name, type]) => ({ name, type }));
  const unchecked = expressionsOf([{ condition: written }]);
  const { trees, problems } = checkExpressions([...names, ...unchecked]);
  if (problems.length > 0) return { condition: { all: [] }, problems };
  const rules = withTrees(
    [{ condition: written }],
    unchecked.map((one) => trees.get(one) as Expression),
  );
  return {
    condition: rules[0]?.condition as RulebookCondition,
    problems: conditionProblems(rules, scope),
  };
}

export function expressionsOf(rules: { condition: WrittenCondition }[]): Unchecked[] {
  return rules.flatMap(({ condition }, index) =>
    writtenTests(condition, ["rules", index, "condition"]).flatMap(([text, at]) =>
      typeof text === "string" ? { text, at } : [],
    ),
  );
}

/** `trees` are those of the rules' expressions, in written order. */
export function withTrees<Rule extends { condition: WrittenCondition }>(
  rules: Rule[],
  trees: Expression[],
): (Omit<Rule, "condition"> & { condition: RulebookCondition })[] {
  let next = 0;
  return rules.map((rule) => ({
    ...rule,
    condition: withExpressions(rule.condition, (text) => ({
      text,
      expression: trees[next++] as Expression,
    })),
  }));
}

export function conditionProblems(
  rules: { condition: RulebookCondition }[],
  scope: ObjectType,
): Problem[] {
  return rules
    .flatMap(({ condition }, index) => placedTests(condition, ["rules", index, "condition"]))
    .flatMap(([test, at]) =>
      "field" in test ? leafProblems(test, at, scope) : expressionProblems(test, at),
    );
}

function expressionProblems({ expression: { type } }: WrittenExpression, at: ValuePath): Problem[] {
  if (isOnly(type, "boolean")) return [];
  const [message, hint] = isOnly(type, "boolean", "undefined")
    ? [
        "this condition may give `undefined`, and not a boolean",
        "put it in brackets and add `?? false`",
      ]
    : ["this condition gives no boolean", "compare it with something, as in `total > 0`"];
  return [{ code: "invalid-expression", message, at, hint }];
}

function leafProblems(
  { field, operator, value }: Leaf,
  at: ValuePath,
  scope: ObjectType,
): Problem[] {
  const type = typeAt(scope, field);
  if (!type || type.kind === "unknown") {
    const message = `${quoted(field)} is neither a field with a declared type nor a fact`;
    const others = pathsIn(scope).filter((path) => path !== field);
    const hint = didYouMean(field, others) ?? "declare it under `input_schema.properties`";
    return [{ code: "undeclared-field", message, at: [...at, "field"], hint }];
  }
  const choices = membersOf(type).flatMap((one) =>
    one.kind === "literal" && typeof one.value === "string" ? one.value : [],
  );
  if (choices.length === 0 || !["eq", "neq", "in", "not_in"].includes(operator)) return [];
  return [value].flat().flatMap((text, index): Problem[] => {
    if (typeof text !== "string" || admits(type, text)) return [];
    const message = `${quoted(field)} is never ${quoted(text)}`;
    return [
      {
        code: "type-mismatch",
        severity: "warning",
        message,
        at: [...at, "value", index],
        hint: didYouMean(text, choices),
      },
    ];
  });
}
