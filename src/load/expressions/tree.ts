// From TypeScript's tree of a checked expression to ours.
import type { ts } from "ts-morph";
import { quoted } from "../../diagnostics/wording.js";
import {
  EACH_METHODS,
  FUNCTIONS,
  isAmong,
  METHODS,
  type BinaryOperator,
  type Expression,
} from "../../policy/expression.js";
import {
  admits,
  isOnly,
  isOptional,
  UNKNOWN,
  unionOf,
  type Sort,
  type ValueType,
} from "../../policy/value-type.js";
import { HANDLE_MISSING } from "./type-faults.js";
import { ExpressionFault, type TypeScript } from "./typescript.js";

type Untyped<Node> = Node extends unknown ? Omit<Node, "type"> : never;

const SINGLE_VALUES: Sort[] = ["string", "number", "boolean", "null", "undefined"];

/** It also refuses what TypeScript allows but converts on the way, such as a list that is added to a text. */
export class TreeBuilder {
  constructor(
    readonly ts: TypeScript,
    readonly checker: ts.TypeChecker,
    /** Where the expression's text starts in the checked file. */
    readonly start: number,
  ) {}

  /** @throws ExpressionFault */
  treeOf(node: ts.Expression): Expression {
    if (this.ts.isParenthesizedExpression(node)) return this.treeOf(node.expression);
    return {
      ...this.#nodeOf(node),
      type: this.#typeOf(this.checker.getTypeAtLocation(node), node),
    };
  }

  #nodeOf(node: ts.Expression): Untyped<Expression> {
    const { ts } = this;
    if (ts.isIdentifier(node) && node.text !== "undefined")
      return { kind: "name", name: node.text };
    if (ts.isArrayLiteralExpression(node))
      return { kind: "list", items: node.elements.map((item) => this.treeOf(item)) };
    if (ts.isPropertyAccessExpression(node))
      return { kind: "member", name: node.name.text, ...this.#accessOf(node) };
    if (ts.isCallExpression(node)) return this.#callOf(node);
    if (ts.isBinaryExpression(node)) return this.#binaryOf(node);
    if (ts.isPrefixUnaryExpression(node)) {
      const operator = ts.tokenToString(node.operator) as "!" | "-" | "+";
      const operand = this.treeOf(node.operand);
      if (operator !== "!")
        this.#demand(node.operand, operand, ["number"], `${quoted(operator)} takes a number`);
      return { kind: "unary", operator, operand };
    }
    if (ts.isConditionalExpression(node)) {
      const [condition, whenTrue, whenFalse] = [
        this.treeOf(node.condition),
        this.treeOf(node.whenTrue),
        this.treeOf(node.whenFalse),
      ];
      return { kind: "conditional", condition, whenTrue, whenFalse };
    }
    if (ts.isStringLiteralLike(node)) return { kind: "literal", value: node.text };
    if (ts.isNumericLiteral(node)) return { kind: "literal", value: Number(node.text) };
    const value = ts.isIdentifier(node)
      ? undefined
      : (JSON.parse(node.getText()) as boolean | null);
    return { kind: "literal", value };
  }

  #accessOf({ expression, questionDotToken }: ts.PropertyAccessExpression) {
    return { object: this.treeOf(expression), isOptional: !!questionDotToken };
  }

  #callOf({ expression: callee, arguments: given }: ts.CallExpression): Untyped<Expression> {
    const { ts } = this;
    const trees = () => given.map((argument) => this.treeOf(argument));
    const isMethod = ts.isPropertyAccessExpression(callee);
    const whole = isMethod
      ? `${callee.expression.getText()}.${callee.name.text}`
      : callee.getText();
    // A field may have the name of a function, but not its members.
    if (isAmong(FUNCTIONS, whole)) return { kind: "call", name: whole, arguments: trees() };
    const [name, [first]] = [isMethod ? callee.name.text : "", given];
    if (isMethod && isAmong(EACH_METHODS, name) && first && ts.isArrowFunction(first)) {
      const parameters = first.parameters.map((parameter) => parameter.getText());
      return {
        kind: "each",
        name,
        parameters,
        body: this.treeOf(first.body as ts.Expression),
        ...this.#accessOf(callee),
      };
    }
    if (!isMethod || !isAmong(METHODS, name))
      throw this.#fault(callee, `${quoted(whole)} cannot be called`);
    const values = trees();
    if (first && values[0])
      this.#demand(first, values[0], SINGLE_VALUES, `${quoted(name)} takes a single value`);
    return { kind: "method", name, arguments: values, ...this.#accessOf(callee) };
  }

  #binaryOf(node: ts.BinaryExpression): Untyped<Expression> {
    const operator = node.operatorToken.getText() as BinaryOperator;
    const [left, right] = [this.treeOf(node.left), this.treeOf(node.right)];
    if (["+", "<", "<=", ">", ">="].includes(operator)) {
      const message = `${quoted(operator)} takes numbers or texts`;
      this.#demand(node.left, left, ["number", "string"], message);
      this.#demand(node.right, right, ["number", "string"], message);
    }
    if ((operator === "===" || operator === "!==") && !isOnly(left.type, ...SINGLE_VALUES))
      this.#demand(
        node.right,
        right,
        SINGLE_VALUES,
        `${quoted(operator)} does not look into lists or objects`,
      );
    if (operator === "===" || operator === "!==") {
      this.#refuseNull(node.left, left, right);
      this.#refuseNull(node.right, right, left);
    }
    return { kind: "binary", operator, left, right };
  }

  /** TypeScript lets anything be compared with `null`, so `coupon !== null` would always hold. */
  #refuseNull(node: ts.Node, { type }: Expression, other: Expression): void {
    if (other.kind !== "literal" || other.value !== null || !isOptional(type) || admits(type, null))
      return;
    throw this.#fault(
      node,
      `${quoted(node.getText())} is never \`null\``,
      "a missing value is `undefined`",
    );
  }

  #demand(node: ts.Node, { type }: Expression, sorts: Sort[], message: string): void {
    if (isOnly(type, ...sorts)) return;
    if (!isOptional(type) || !isOnly(type, ...sorts, "undefined")) throw this.#fault(node, message);
    throw this.#fault(node, `${quoted(node.getText())} may be missing`, HANDLE_MISSING);
  }

  #typeOf(type: ts.Type, node: ts.Node): ValueType {
    const { checker } = this;
    const { TypeFlags: flags } = this.ts;
    const inner = (part: ts.Type) => this.#typeOf(part, node);
    const is = (flag: ts.TypeFlags) => (type.flags & flag) !== 0;
    if (is(flags.Boolean)) return { kind: "boolean" };
    if (type.isUnion()) return unionOf(type.types.map(inner));
    if (type.isStringLiteral() || type.isNumberLiteral())
      return { kind: "literal", value: type.value };
    if (is(flags.BooleanLiteral))
      return { kind: "literal", value: checker.typeToString(type) === "true" };
    if (is(flags.String)) return { kind: "string" };
    if (is(flags.Number)) return { kind: "number" };
    if (is(flags.Null)) return { kind: "null" };
    if (is(flags.Undefined)) return { kind: "undefined" };
    if (is(flags.Never)) return unionOf([]);
    if (is(flags.NonPrimitive)) return { kind: "object", fields: {} };
    if (is(flags.Any) || type.getCallSignatures().length > 0)
      throw this.#fault(
        node,
        `${quoted(node.getText())} is no value`,
        "call a function with `(…)`",
      );
    if (checker.isArrayType(type))
      return {
        kind: "list",
        of: unionOf(checker.getTypeArguments(type as ts.TypeReference).map(inner)),
      };
    const fields = type
      .getProperties()
      .map((one) => [one.name, inner(checker.getTypeOfSymbol(one))] as const);
    return is(flags.Object) && fields.length > 0
      ? { kind: "object", fields: Object.fromEntries(fields) }
      : UNKNOWN;
  }

  #fault(node: ts.Node, message: string, hint?: string): ExpressionFault {
    return new ExpressionFault(message, node.getStart() - this.start, hint);
  }
}
