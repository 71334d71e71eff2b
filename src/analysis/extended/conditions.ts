// An extended rulebook's conditions as tests of fields and of free values. Each says exactly what was written.
import { read } from "../../interpreter/conditions.js";
import type { Condition, Scalar } from "../../ir/condition.js";
import { all, any, not, some } from "../../ir/logic.js";
import { EXISTS, lowerTests, testOf } from "../../lower/rulebook-condition.js";
import { valueTypeOf } from "../../policy/declared.js";
import { COMPARISONS, expressionText, isAmong, type Expression } from "../../policy/expression.js";
import type { RulebookCondition } from "../../policy/rulebook.js";
import { conditionsOf, resultsOf, type Table } from "../../policy/table.js";
import { isOnly, sortsOf, UNKNOWN } from "../../policy/value-type.js";
import { valueMeets } from "../fields.js";
import { truth } from "../formula.js";
import { isTrue, type Definitions } from "./definitions.js";

/** Facts are written out where they are used, which could double with each. Past this, the rest is free. */
const MOST_STEPS = 2000;
/** The results of a longer table are free values. */
const MOST_ROWS = 40;

const TRUTHY = all([EXISTS, not(equalTo([false, null, 0, ""]))]);
const PRESENT = all([EXISTS, not(equalTo([null]))]);
const MIRRORED = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
  "===": "===",
  "!==": "!==",
} as const;

type Comparison = (typeof COMPARISONS)[number];

/** One is made for each condition. It means nothing for inputs that fail the schema, or compare what is not finite. */
export class Conditions {
  #steps = 0;

  constructor(readonly definitions: Definitions) {}

  holds(condition: RulebookCondition): Condition {
    return lowerTests(condition, (test) =>
      "expression" in test ? this.truthy(test.expression) : this.at(test.field, testOf(test)),
    );
  }

  /** That the field or fact at a dotted path passes a test. */
  at(path: string, where: Condition): Condition {
    const [name = "", ...keys] = path.split(".");
    const fact = this.definitions.factNamed(name);
    const type = valueTypeOf(this.definitions.rulebook, path) ?? UNKNOWN;
    if (!fact) {
      const field = { name: "field", key: path } as const;
      if (!isOnly(type, "object", "undefined")) return some(field, where);
      return eitherWay(
        () => some(field, { kind: "hasType", type: "object" }),
        where,
        {},
        undefined,
      );
    }
    const node = keys.reduce<Expression>(
      (object, key) => ({ kind: "member", object, name: key, isOptional: true, type }),
      { kind: "name", name, type },
    );
    const constant = this.definitions.constantOf(node);
    if (constant) return truth(valueMeets(where, constant.value));
    if ("expression" in fact && keys.length === 0) return this.meets(fact.expression, where, path);
    return "table" in fact && fact.table.rows.length <= MOST_ROWS && this.#steps < MOST_STEPS
      ? this.#resultMeets(fact.table, keys, where)
      : some(this.definitions.freeValue(node, path), where);
  }

  /** That an expression's value passes a test. `words` name that value if it is free. */
  meets(node: Expression, where: Condition, words?: string): Condition {
    const free = () => some(this.definitions.freeValue(node, words), where);
    if (++this.#steps > MOST_STEPS) return free();
    const constant = this.definitions.constantOf(node);
    if (constant) return truth(valueMeets(where, constant.value));
    const path = pathOf(node);
    if (path !== undefined) return this.at(path, where);
    if (node.kind === "conditional") {
      return any([
        all([this.truthy(node.condition), this.meets(node.whenTrue, where)]),
        all([not(this.truthy(node.condition)), this.meets(node.whenFalse, where)]),
      ]);
    }
    if (node.kind === "binary" && node.operator === "??") {
      return any([
        this.meets(node.left, all([PRESENT, where])),
        all([this.meets(node.left, not(PRESENT)), this.meets(node.right, where)]),
      ]);
    }
    if (!isOnly(node.type, "boolean")) return free();
    const isSo = () => this.#operation(node) ?? isTrue(this.definitions.freeValue(node, words));
    return eitherWay(isSo, where, true, false);
  }

  truthy(node: Expression): Condition {
    const isLogic = node.kind === "binary" && (node.operator === "&&" || node.operator === "||");
    if (isLogic && ++this.#steps < MOST_STEPS) {
      const sides = [this.truthy(node.left), this.truthy(node.right)];
      return node.operator === "&&" ? all(sides) : any(sides);
    }
    // Arithmetic can give NaN, which is falsy and no value of the solver's.
    if (!sortsOf(node.type).includes("number") || pathOf(node) !== undefined)
      return this.meets(node, TRUTHY);
    const type = { kind: "boolean" } as const;
    return not(
      isTrue(this.definitions.freeValue({ kind: "unary", operator: "!", operand: node, type })),
    );
  }

  #operation(node: Expression): Condition | undefined {
    if (node.kind === "unary") return not(this.truthy(node.operand));
    if (node.kind === "binary") {
      return isAmong(COMPARISONS, node.operator)
        ? this.#comparison(node.left, node.operator, node.right)
        : this.truthy(node);
    }
    if (node.kind !== "method" || node.name !== "includes" || node.isOptional) return undefined;
    const entry = node.arguments[0] as Expression;
    const [list, wanted] = [node.object, entry].map((part) => this.definitions.constantOf(part));
    if (Array.isArray(list?.value) && list.value.every(isScalar))
      return this.meets(entry, equalTo(list.value));
    if (!isScalar(wanted?.value)) return undefined;
    const values = withBothZeros([wanted.value]);
    return this.meets(node.object, any(values.map((value) => ({ kind: "contains", value }))));
  }

  #comparison(left: Expression, operator: Comparison, right: Expression): Condition | undefined {
    const constant = this.definitions.constantOf(right);
    if (constant) {
      const where = comparedWith(operator, constant.value);
      return where && this.meets(left, where);
    }
    // In one order, `a < b` and `b > a` are the same test.
    if (this.definitions.constantOf(left) || expressionText(left) > expressionText(right))
      return this.#comparison(right, MIRRORED[operator], left);
    if (isOnly(left.type, "number") && isOnly(right.type, "number")) {
      const type = { kind: "number" } as const;
      const gap = this.definitions.freeValue({ kind: "binary", operator: "-", left, right, type });
      return some(gap, comparedWith(operator, 0) as Condition);
    }
    if (operator !== "===" && operator !== "!==") return undefined;
    const type = { kind: "boolean" } as const;
    const areEqual = isTrue(
      this.definitions.freeValue({ kind: "binary", operator: "===", left, right, type }),
    );
    return operator === "===" ? areEqual : not(areEqual);
  }

  /** From the last row up: a row that gives such a result is enough, and any other must not hold. */
  #resultMeets(table: Table, [key]: string[], where: Condition): Condition {
    this.#steps += table.rows.length * table.columns.length;
    const conditions = conditionsOf(table);
    return table.rows.reduceRight(
      (below, row, at) => {
        const results = resultsOf(table, row);
        const holds = this.holds(conditions[at] as RulebookCondition);
        return valueMeets(where, key === undefined ? results : read(results, key))
          ? any([holds, below])
          : all([not(holds), below]);
      },
      truth(valueMeets(where, undefined)),
    );
  }
}

/** That a value passes a test, where it is `whenSo` if a condition holds and else `otherwise`. */
function eitherWay(
  condition: () => Condition,
  where: Condition,
  whenSo: unknown,
  otherwise: unknown,
): Condition {
  const passesWhenSo = valueMeets(where, whenSo);
  if (passesWhenSo === valueMeets(where, otherwise)) return truth(passesWhenSo);
  return passesWhenSo ? condition() : not(condition());
}

function pathOf(node: Expression): string | undefined {
  if (node.kind === "name") return node.name;
  if (node.kind !== "member" || !isOnly(node.object.type, "object", "undefined")) return undefined;
  const outer = pathOf(node.object);
  return outer === undefined ? undefined : `${outer}.${node.name}`;
}

function comparedWith(operator: Comparison, value: unknown): Condition | undefined {
  if (operator !== "===" && operator !== "!==")
    return Number.isFinite(value)
      ? { kind: "compare", operator, value: value as number }
      : undefined;
  const isEqual =
    value === undefined ? not(EXISTS) : isScalar(value) ? equalTo([value]) : undefined;
  return isEqual && (operator === "===" ? isEqual : not(isEqual));
}

export function isScalar(value: unknown): value is Scalar {
  return value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
}

/** As with `===`. */
export function equalTo(values: Scalar[]): Condition {
  return values.length > 0 ? { kind: "sameAsOneOf", values: withBothZeros(values) } : truth(false);
}

function withBothZeros(values: Scalar[]): Scalar[] {
  return values.flatMap((value) => (value === 0 ? [0, -0] : [value]));
}
