// Refuses all of TypeScript's syntax but the part that a rulebook may use, before any of it is type-checked.
import type { ts } from "ts-morph";
import { counted, quoted } from "../../diagnostics/wording.js";
import {
  BINARY_OPERATORS,
  EACH_METHODS,
  isAmong,
  UNARY_OPERATORS,
} from "../../policy/expression.js";
import { LIMITS } from "../../policy/limits.js";
import { hintForName, malformed, slipIn } from "./slips.js";
import { ExpressionFault, type TypeScript } from "./typescript.js";

export const BUILT_INS = ["Math", "sum", "daysBetween", "undefined"];

const OTHER_OPERATORS: Record<string, string> = {
  "=": "compare with `===`",
  "==": "write `===`",
  "!=": "write `!==`",
  "&": "write `&&`",
  "|": "write `||`",
  "^": "write `**` for a power",
  in: "write `list.includes(value)`",
};

const OTHER_SYNTAX: Partial<Record<keyof TypeScript["SyntaxKind"], [what: string, hint: string]>> =
  {
    ElementAccessExpression: [
      "`[…]` after a value",
      "name a field with `.`, or look a value up in a table",
    ],
    TemplateExpression: ["`${…}`", "join texts with `+`"],
    RegularExpressionLiteral: ["a regex", "use `includes`, `startsWith` or `endsWith`"],
    NonNullExpression: ["`!` after a value", "give a default with `??`, or use `?.`"],
    AsExpression: ["a cast", "declare the type in `input_schema`"],
    ObjectLiteralExpression: ["an object", "make each part a fact of its own"],
    SpreadElement: ["`...`", "use `some`, `every` or `sum` on the list"],
    NewExpression: ["`new`", "pass the time as an input, and count with `daysBetween`"],
    Block: ["a body in braces", "write the value straight after `=>`"],
    ArrowFunction: [
      "an arrow function here",
      "compare with `>=`, or give the function to `some`, `every`, `filter` or `map`",
    ],
  };

/** Which names an expression may use, and which facts come too late for it. */
export interface Names {
  known: readonly string[];
  later: readonly string[];
}

/** @throws ExpressionFault */
export function checkSyntax(ts: TypeScript, text: string, names: Names): void {
  checkTokens(ts, text);
  const file = ts.createSourceFile("expression.ts", `(${text}\n)`, ts.ScriptTarget.ES2022, true);
  const [slip] =
    (file as { parseDiagnostics?: ts.DiagnosticWithLocation[] }).parseDiagnostics ?? [];
  if (slip)
    throw malformed(text, slip.start - 1, ts.flattenDiagnosticMessageText(slip.messageText, " "));
  const [{ expression }] = file.statements as readonly ts.Node[] as [ts.ExpressionStatement];
  new SyntaxChecker(ts, names).visit(expression, names.known);
}

/** A comment could turn the checker off, and a bracket that closes early could start a statement. */
function checkTokens(ts: TypeScript, text: string): void {
  if (text.length > LIMITS.expressionLength) {
    const message = `an expression has at most ${counted(LIMITS.expressionLength, "character")}`;
    throw new ExpressionFault(message, 0, "make parts of it facts", "over-limit");
  }
  if (/^\d{4}-\d\d-\d\d/.test(text.trim()))
    throw new ExpressionFault("this date is read as a subtraction", 0, `write '"${text.trim()}"'`);
  const scanner = ts.createScanner(ts.ScriptTarget.ES2022, false, undefined, text);
  let depth = 0;
  while (scanner.scan() !== ts.SyntaxKind.EndOfFileToken) {
    const [token, offset] = [scanner.getTokenText(), scanner.getTokenStart()];
    if (/^\/[/*]/.test(token))
      throw new ExpressionFault(
        "an expression has no comments",
        offset,
        "put it in the YAML, after `#`",
      );
    depth += ["(", "[", "{"].includes(token) ? 1 : [")", "]", "}"].includes(token) ? -1 : 0;
    if (depth < 0) throw new ExpressionFault(`${quoted(token)} closes nothing`, offset);
    if (depth > LIMITS.expressionNesting) {
      const message = `brackets nest more than ${LIMITS.expressionNesting} levels deep`;
      throw new ExpressionFault(message, offset, "make parts of it facts", "over-limit");
    }
  }
}

/** The text stands after one bracket. */
const offsetOf = (node: ts.Node) => node.getStart() - 1;

class SyntaxChecker {
  constructor(
    readonly ts: TypeScript,
    readonly names: Names,
  ) {}

  visit(node: ts.Node, known: readonly string[]): void {
    if (this.ts.isIdentifier(node)) this.#name(node, known);
    else if (this.ts.isCallExpression(node)) this.#call(node, known);
    else for (const part of this.#partsOf(node)) this.visit(part, known);
  }

  #partsOf(node: ts.Node): readonly ts.Node[] {
    const { ts } = this;
    const { TrueKeyword, FalseKeyword, NullKeyword } = ts.SyntaxKind;
    if ([TrueKeyword, FalseKeyword, NullKeyword].includes(node.kind)) return [];
    if (ts.isStringLiteralLike(node)) return [];
    if (ts.isNumericLiteral(node) && Number.isFinite(Number(node.text))) return [];
    if (ts.isParenthesizedExpression(node) || ts.isPropertyAccessExpression(node))
      return [node.expression];
    if (ts.isArrayLiteralExpression(node)) return node.elements;
    if (ts.isConditionalExpression(node)) return [node.condition, node.whenTrue, node.whenFalse];
    if (
      ts.isPrefixUnaryExpression(node) &&
      isAmong(UNARY_OPERATORS, ts.tokenToString(node.operator))
    )
      return [node.operand];
    if (!ts.isBinaryExpression(node)) throw this.#refusal(node);
    const operator = node.operatorToken.getText();
    if (isAmong(BINARY_OPERATORS, operator)) return [node.left, node.right];
    const message = `an expression may not use ${quoted(operator)}`;
    throw new ExpressionFault(
      message,
      offsetOf(node.operatorToken),
      OTHER_OPERATORS[operator] ?? slipIn(node.getText()),
    );
  }

  #refusal(node: ts.Node): ExpressionFault {
    const { SyntaxKind } = this.ts;
    const [, [what, hint] = []] =
      Object.entries(OTHER_SYNTAX).find(([kind]) => SyntaxKind[kind as "Block"] === node.kind) ??
      [];
    return new ExpressionFault(
      `an expression may not use ${what ?? quoted(node.getText())}`,
      offsetOf(node),
      hint,
    );
  }

  #name(node: ts.Identifier, known: readonly string[]): void {
    const name = node.text;
    if (known.includes(name) || BUILT_INS.includes(name)) return;
    const isLater = this.names.later.includes(name);
    const message = `${quoted(name)} is ${isLater ? "not one of the facts above" : "neither a declared field nor a fact"}`;
    const hint = isLater
      ? "a fact may use only the facts above it"
      : hintForName(this.ts, node, [...known, ...BUILT_INS]);
    throw new ExpressionFault(message, offsetOf(node), hint, "undeclared-field");
  }

  #call(node: ts.CallExpression, known: readonly string[]): void {
    const { ts } = this;
    const { expression: callee, questionDotToken, typeArguments } = node;
    const isMethod = ts.isPropertyAccessExpression(callee);
    this.visit(callee, known);
    if (questionDotToken ?? typeArguments ?? (!isMethod && !ts.isIdentifier(callee)))
      throw this.#refusal(node);
    const takesArrow = isMethod && isAmong(EACH_METHODS, callee.name.text);
    for (const argument of node.arguments) {
      if (!takesArrow) this.visit(argument, known);
      else if (ts.isArrowFunction(argument))
        this.visit(argument.body, [...known, ...this.#parametersOf(argument)]);
      else {
        const message = `${quoted(callee.name.text)} takes an arrow function`;
        throw new ExpressionFault(
          message,
          offsetOf(argument),
          "such as `(item) => item.price > 0`",
        );
      }
    }
  }

  #parametersOf(arrow: ts.ArrowFunction): string[] {
    const extra = arrow.modifiers?.[0] ?? arrow.typeParameters?.[0] ?? arrow.type;
    if (extra) throw this.#refusal(extra);
    return arrow.parameters.map((parameter) => {
      const name = parameter.getText();
      if (/^[A-Za-z_]\w*$/.test(name) && ![...BUILT_INS, "this"].includes(name)) return name;
      throw new ExpressionFault(
        `${quoted(name)} cannot be a parameter`,
        offsetOf(parameter),
        "write a plain name, such as `item`",
      );
    });
  }
}
