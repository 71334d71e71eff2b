import type { Condition } from "../../ir/condition.js";
import type { Fact } from "../../ir/fact.js";
import { isAlways } from "../../ir/logic.js";
import { camelCase, wordsOf } from "../../ir/names.js";
import type { RulebookProgram } from "../../ir/program.js";
import type { Expression } from "../../policy/expression.js";
import type { Outcome } from "../../policy/rulebook.js";
import { RULE_COLUMNS, type Table } from "../../policy/table.js";
import { comment, identifier, joined, js, lines, ts, type Code } from "../code.js";
import { emitCondition } from "../condition.js";
import { Constants } from "../constants.js";
import { answerMembers, ownerNameOf } from "../rulebook-frame.js";
import { emitConstant, emitObject } from "./constant.js";
import { emitExpression, type ExpressionScope } from "./expression.js";
import { REFUSE_NOT_FINITE } from "./facts.js";
import type { Variables } from "./variables.js";

type RulesScope = Omit<ExpressionScope, "owner"> & { declarations: Code[] };

/** Each rule's test has a name and a type, so that it narrows no type for the rules after it. */
export function emitRules(
  { results, searches, defaultOutcome }: RulebookProgram,
  scope: RulesScope,
): Code[] {
  const { namer } = scope.variables;
  const conditions = new Map(searches.inputs.map(({ result, condition }) => [result, condition]));
  const statements = results.flatMap(({ name, lines: source, outcome }) => {
    const condition = conditions.get(name);
    if (!condition) return [];
    if (isAlways(condition)) return js`${comment(source)}\n${emitAnswer(outcome, name)}`;
    const constants = new Constants(ownerNameOf(name), namer);
    const test = emitTests(condition, { ...scope, owner: name }, constants);
    const flag = identifier(namer.claim(camelCase([...wordsOf(ownerNameOf(name)), "holds"])));
    scope.declarations.push(...constants.declarations);
    return lines([
      comment(source),
      js`const ${flag}${ts`: boolean`} = ${test};`,
      ...(test.words.has("notFinite") ? [REFUSE_NOT_FINITE] : []),
      js`if (${flag}) {\n${emitAnswer(outcome, name)}\n}`,
    ]);
  });
  if ([...conditions.values()].some(isAlways)) return statements;
  return [...statements, js`${comment(["default_outcome"])}\n${emitAnswer(defaultOutcome, null)}`];
}

function emitAnswer(outcome: Outcome, id: string | null): Code {
  return js`return { ${answerMembers(outcome, id)}, data: ${emitConstant(outcome.data ?? {})}, facts };`;
}

/** Where the rules are the rows of an indexed table. */
export function emitRowLookUp(table: Table, index: Code, variables: Variables): Code {
  const at = (result: number) => js`row[${table.columns.length + result}]`;
  const outcome = { decision: at(1), verdict: at(2), action: at(3), reason_code: at(4) };
  const data = table.results
    .map(({ name }, result): [string, Code] => [name, at(result)])
    .slice(RULE_COLUMNS.length);
  return js`${comment([table.file])}
const row = firstRow(${index}, ${table.columns.map(({ name }) => variables.read(name))});
if (row) {\nreturn { ${answerMembers(outcome, at(0))}, data: ${emitObject(data)}, facts };\n}`;
}

/** Each expression was checked by itself, so among other tests it is kept apart from them. */
function emitTests(condition: Condition, scope: ExpressionScope, constants: Constants): Code {
  const { variables } = scope;
  const access = (fact: Fact) => {
    const { key } = fact as { key: string };
    return { value: variables.read(key), isNumber: variables.isNumber(key) };
  };
  const emitTest = (node: Condition) =>
    node.kind === "some" && node.fact.name === "computed"
      ? emitExpression(node.fact.expression, scope)
      : emitCondition(node, { constants, root: js``, access });
  const emitApart = (node: Condition): Code => {
    if (node.kind === "not") return js`!${emitApart(node.of)}`;
    if (node.kind !== "all" && node.kind !== "any") return js`apart(${emitTest(node)})`;
    return js`(${joined(node.of.map(emitApart), node.kind === "all" ? " && " : " || ")})`;
  };
  return condition.kind !== "some" && expressionsOf(condition).length > 0
    ? emitApart(condition)
    : emitTest(condition);
}

export function expressionsOf(node: Condition): Expression[] {
  if (node.kind === "some") return node.fact.name === "computed" ? [node.fact.expression] : [];
  return node.kind === "not"
    ? expressionsOf(node.of)
    : node.kind === "all" || node.kind === "any"
      ? node.of.flatMap(expressionsOf)
      : [];
}
