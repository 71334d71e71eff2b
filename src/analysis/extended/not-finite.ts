// When an extended rulebook refuses inputs that pass its schema: over a number that is not finite.
import { isNotFinite } from "../../../templates/rulebook/functions.js";
import { evaluate } from "../../interpreter/extended/expression.js";
import type { Condition } from "../../ir/condition.js";
import { all, any, isNever, NEVER, not } from "../../ir/logic.js";
import {
  COMPARISONS,
  isAmong,
  nodesOf,
  partsOf,
  type Expression,
} from "../../policy/expression.js";
import type { RulebookCondition } from "../../policy/rulebook.js";
import { isOnly, sortsOf } from "../../policy/value-type.js";
import { Conditions, equalTo } from "./conditions.js";
import type { Definitions } from "./definitions.js";

const ROUNDINGS = ["Math.abs", "Math.round", "Math.floor", "Math.ceil"];
const CHOICES = ["Math.min", "Math.max"];

export class NotFinite {
  /** The facts that are not plain numbers, and may hold one that is not finite. */
  readonly #riskyFacts = new Set<string>();

  /** Without `overflows`, no number is taken to pass 10^308. */
  constructor(
    readonly definitions: Definitions,
    readonly overflows: boolean,
  ) {
    for (const fact of definitions.extension.facts) {
      if ("expression" in fact && !isOnly(fact.type, "number") && this.#isRisky(fact.expression))
        this.#riskyFacts.add(fact.name);
    }
  }

  inFacts(): Condition {
    return any(
      this.definitions.extension.facts.flatMap((fact) => {
        if (!("expression" in fact)) return [];
        const conditions = new Conditions(this.definitions);
        return [
          this.#isNotFinite(fact.expression, conditions),
          this.#compares(fact.expression, conditions),
        ];
      }),
    );
  }

  /** For inputs whose facts are finite. A part that is not evaluated refuses nothing. */
  inCondition(
    condition: RulebookCondition,
    conditions = new Conditions(this.definitions),
  ): Condition {
    if ("field" in condition) return NEVER;
    if ("expression" in condition) return this.#compares(condition.expression, conditions);
    if ("not" in condition) return this.inCondition(condition.not, conditions);
    const goesOn = (part: RulebookCondition) =>
      "all" in condition ? conditions.holds(part) : not(conditions.holds(part));
    return ("all" in condition ? condition.all : condition.any).reduceRight(
      (later, part) => any([this.inCondition(part, conditions), onlyIf(() => goesOn(part), later)]),
      NEVER,
    );
  }

  /** That evaluating an expression compares a number that is not finite. */
  #compares(node: Expression, conditions: Conditions): Condition {
    if (!this.#isRisky(node) || !nodesOf(node).some(comparedIn)) return NEVER;
    const inner = (part: Expression) => this.#compares(part, conditions);
    const branches = (test: Expression, whenTrue?: Expression, whenFalse?: Expression) =>
      any([
        inner(test),
        onlyIf(() => conditions.truthy(test), whenTrue ? inner(whenTrue) : NEVER),
        onlyIf(() => not(conditions.truthy(test)), whenFalse ? inner(whenFalse) : NEVER),
      ]);
    if (node.kind === "conditional") return branches(node.condition, node.whenTrue, node.whenFalse);
    const operator = node.kind === "binary" ? node.operator : undefined;
    const [left, right] = partsOf(node) as [Expression, Expression];
    if (operator === "&&") return branches(left, right);
    if (operator === "||") return branches(left, undefined, right);
    const maySkipParts =
      node.kind === "each" ||
      operator === "??" ||
      (node.kind === "method" && !isOnly(node.object.type, "list", "string"));
    if (maySkipParts)
      return this.definitions.freeTest("compares a number that is not finite", node, (scope) =>
        comparesNotFinite(node, scope),
      );
    const compared = (comparedIn(node) ?? []).map((part) => this.#isNotFinite(part, conditions));
    return any([...partsOf(node).map(inner), ...compared]);
  }

  #isNotFinite(node: Expression, conditions: Conditions): Condition {
    const mayBeNumber = sortsOf(node.type).some((sort) => sort === "number" || sort === "unknown");
    if (!mayBeNumber || !this.#isRisky(node)) return NEVER;
    const inner = (part: Expression) => this.#isNotFinite(part, conditions);
    const itself = this.definitions.freeTest("is not finite", node, (scope) =>
      isNotFinite(evaluate(node, scope)),
    );
    if (node.kind === "unary" || (node.kind === "call" && ROUNDINGS.includes(node.name)))
      return any(partsOf(node).map(inner));
    if (node.kind === "conditional") {
      return any([
        onlyIf(() => conditions.truthy(node.condition), inner(node.whenTrue)),
        onlyIf(() => not(conditions.truthy(node.condition)), inner(node.whenFalse)),
      ]);
    }
    if (node.kind === "call" && CHOICES.includes(node.name))
      return onlyIf(() => itself, any(node.arguments.map(inner)));
    if (node.kind !== "binary") return itself;
    const { operator, left, right } = node;
    const overflow = this.overflows ? itself : NEVER;
    if (["+", "-", "*"].includes(operator)) return any([inner(left), inner(right), overflow]);
    // A division by an infinite number gives a finite one.
    return ["/", "%"].includes(operator) && isNever(inner(right))
      ? any([inner(left), conditions.meets(right, equalTo([0])), overflow])
      : itself;
  }

  /** Whether a number that is not finite may come about anywhere in an expression. */
  #isRisky(whole: Expression): boolean {
    return nodesOf(whole).some((node) => {
      if (node.type.kind === "unknown") return this.overflows;
      if (node.kind === "name") return this.#riskyFacts.has(node.name);
      if (node.kind === "literal") return node.value === Infinity;
      if (node.kind === "call") {
        if (node.name === "sum") return this.overflows;
        return node.name === "daysBetween" || node.arguments.length === 0;
      }
      if (node.kind !== "binary" || !isOnly(node.type, "number")) return false;
      if (["+", "-", "*"].includes(node.operator)) return this.overflows;
      if (!["/", "%"].includes(node.operator)) return node.operator === "**";
      const divisor = node.right.kind === "literal" ? Number(node.right.value) : 0;
      return divisor === 0 || (this.overflows && divisor < 1);
    });
  }
}

function onlyIf(guard: () => Condition, condition: Condition): Condition {
  return isNever(condition) ? NEVER : all([guard(), condition]);
}

/** The operands that a node compares, if it does. */
function comparedIn(node: Expression): Expression[] | undefined {
  if (node.kind === "binary" && isAmong(COMPARISONS, node.operator)) return partsOf(node);
  return node.kind === "method" && sortsOf(node.object.type).includes("list")
    ? node.arguments
    : undefined;
}

function comparesNotFinite(node: Expression, scope: object): boolean {
  let compares = false;
  evaluate(node, scope, () => (compares = true));
  return compares;
}
