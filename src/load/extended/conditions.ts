// What the schema cannot say about the conditions of an extended rulebook.
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import { quoted } from "../../diagnostics/wording.js";
import type { WrittenExpression } from "../../policy/extended.js";
import { placedTests, type Leaf, type RulebookRule } from "../../policy/rulebook.js";
import {
  admits,
  isOnly,
  membersOf,
  pathsIn,
  typeAt,
  type ObjectType,
} from "../../policy/value-type.js";
import { didYouMean } from "../suggest.js";

export function conditionProblems(rules: RulebookRule[], scope: ObjectType): Problem[] {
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
