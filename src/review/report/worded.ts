// A rulebook's conditions in the form in which the page gives reasons for them.
import type { WordedCondition, WordedRule } from "../../../templates/report/reasons.js";
import { js, type Code } from "../../emit/code.js";
import { emitObject } from "../../emit/extended/constant.js";
import { emitExpression } from "../../emit/extended/expression.js";
import { Variables } from "../../emit/extended/variables.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import { expressionText, namesIn, nodesOf, type Expression } from "../../policy/expression.js";
import type { Extension } from "../../policy/extended.js";
import type { Rulebook, RulebookCondition } from "../../policy/rulebook.js";
import { operandsOf } from "../explain/operands.js";
import { joinOf, testWords } from "./conditions.js";

/** The rules name each test of an expression by its place in `tests`. */
export function wordedRules(rulebook: Rulebook): { rules: WordedRule[]; tests: Expression[] } {
  const tests: Expression[] = [];
  const rules = inTriedOrder(rulebook).map(({ rule_id, condition }) => ({
    id: rule_id,
    condition: worded(condition, tests),
  }));
  return { rules, tests };
}

function worded(condition: RulebookCondition, tests: Expression[]): WordedCondition {
  if ("expression" in condition) return wordedExpression(condition.expression, tests);
  if (!("field" in condition)) {
    const [join, children] = joinOf(condition);
    return { join, of: children.map((child) => worded(child, tests)) };
  }
  const { field, operator, value } = condition;
  return {
    leaf: value === undefined ? [field, operator] : [field, operator, value],
    test: testWords(condition),
  };
}

function wordedExpression(node: Expression, tests: Expression[]): WordedCondition {
  if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) {
    const of = [node.left, node.right].map((side) => wordedExpression(side, tests));
    return { join: node.operator, of };
  }
  return {
    expression: tests.push(node) - 1,
    test: expressionText(node),
    operands: operandsOf(node).map(expressionText),
  };
}

/** The page's `PageExpressions`. It runs them only on inputs that the module has not refused. */
export function emitTests(tests: Expression[], extension: Extension): Code {
  const parameters = tests
    .flatMap(nodesOf)
    .flatMap((node) => (node.kind === "each" ? node.parameters : []));
  const variables = new Variables(extension, parameters);
  const emit = (node: Expression) =>
    emitExpression(node, { variables, owner: "", unsure: new Set() });
  const functions = tests.map((test) => {
    const names = [...new Set(namesIn(test))];
    const scope = emitObject(names.map((name) => [name, variables.nameOf(name)]));
    return js`(${scope}, notFinite = []) => ${[test, ...operandsOf(test)].map(emit)}`;
  });
  return js`${functions}`;
}
