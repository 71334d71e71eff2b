import type { Condition } from "../ir/condition.js";
import { ALWAYS, isAlways, isNever, NEVER, rewrite, some } from "../ir/logic.js";
import type { ExtensionProgram } from "../ir/program.js";
import { expressionText, type Expression } from "../policy/expression.js";
import { scopeTypeOf, type Extension } from "../policy/extended.js";
import { once } from "../policy/once.js";
import {
  expressionsIn,
  type InputSchema,
  type Leaf,
  type RulebookCondition,
} from "../policy/rulebook.js";
import { conditionsOf, type Table } from "../policy/table.js";
import { admits, isOptional, typeAt, UNKNOWN } from "../policy/value-type.js";
import { lowerLeaf, lowerTests } from "./rulebook-condition.js";

/** Past this, an index finds a row sooner than a test of each does. */
const MOST_ROWS_AS_CODE = 32;

const isCode = ({ rows }: Table) => rows.length <= MOST_ROWS_AS_CODE;

export function lowerExtension(extension: Extension, schema: InputSchema): ExtensionProgram {
  const { inputs, table } = extension;
  const facts = extension.facts.map((fact) =>
    "table" in fact && isCode(fact.table)
      ? {
          ...fact,
          conditions: conditionsOf(fact.table).map((row) => typedCondition(row, extension)),
        }
      : fact,
  );
  return { schema, inputs, facts, ...(table && !isCode(table) && { rows: table }) };
}

/** For inputs that have passed the schema. Each expression stays whole. */
export function typedCondition(condition: RulebookCondition, extension: Extension): Condition {
  const hasExpressions = expressionsIn(condition).length > 0;
  return lowerTests(condition, (test) => {
    if ("expression" in test) return isTrue(test.expression);
    const lowered = typedLeaf(test, extension);
    // A constant would be folded, and take with it an expression that may refuse the inputs.
    if (!hasExpressions || !(isAlways(lowered) || isNever(lowered))) return lowered;
    return isTrue({ kind: "literal", value: isAlways(lowered), type: { kind: "boolean" } });
  });
}

function isTrue(expression: Expression): Condition {
  return some(
    { name: "computed", key: expressionText(expression), expression },
    { kind: "sameAsOneOf", values: [true] },
  );
}

const scopeOf = once(scopeTypeOf);

/** Leaves out what the field's type settles. */
function typedLeaf(leaf: Leaf, extension: Extension): Condition {
  const type = typeAt(scopeOf(extension), leaf.field) ?? UNKNOWN;
  return rewrite(lowerLeaf(leaf), (node) => {
    if (node.kind === "exists") return isOptional(type) || type.kind === "unknown" ? node : ALWAYS;
    if (node.kind !== "sameAsOneOf") return node;
    const isFirst = (value: unknown, at: number) =>
      value === 0 || node.values.indexOf(value as string) === at;
    const values = node.values.filter((value, at) => admits(type, value) && isFirst(value, at));
    return values.length > 0 ? { ...node, values } : NEVER;
  });
}
