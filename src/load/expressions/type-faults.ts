// TypeScript's complaints, in words for someone who writes a rulebook.
import type { ts } from "ts-morph";
import { orList, quoted } from "../../diagnostics/wording.js";
import { didYouMean } from "../suggest.js";
import { ExpressionFault, type TypeScript } from "./typescript.js";

const POSSIBLY_MISSING = [2531, 2532, 2533, 18047, 18048, 18049];
const NO_SUCH_MEMBER = [2339, 2550, 2551];
const NO_OVERLAP = 2367;
const WRONG_OPERANDS = 2365;

const NOT_CONVERTED = 'nothing is converted, so `1` is not `"1"`';
const FIELD_OF_EACH = "take a number from each entry, as in `sum(items.map((item) => item.price))`";

export const HANDLE_MISSING =
  "give a default with `??`, or use `?.`; or make the field `required`, or end the table with a row of no conditions";

/** `start` is where the expression's text starts in the checked file. */
export function faultOfDiagnostic(
  ts: TypeScript,
  { code, file, start: at = 0, length = 0, messageText }: ts.Diagnostic,
  start: number,
  checker: ts.TypeChecker,
): ExpressionFault {
  const node = nodeAround(file as ts.Node, at, at + length);
  const said = ts.flattenDiagnosticMessageText(messageText, " ").replace(/ +/g, " ");
  const fault = (message: string, hint?: string) => new ExpressionFault(message, at - start, hint);
  if (POSSIBLY_MISSING.includes(code) || said.includes("Type 'undefined' is not assignable"))
    return fault(`${quoted(node.getText())} may be missing`, HANDLE_MISSING);
  if (NO_SUCH_MEMBER.includes(code) && ts.isPropertyAccessExpression(node.parent)) {
    const object = node.parent.expression;
    const type = checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
    const members = type.getProperties().map(({ name }) => name);
    const known = members.length > 0 ? `it has ${orList(members.map(quoted))}` : undefined;
    const message = `${quoted(object.getText())} has no ${quoted(node.getText())}`;
    return fault(message, didYouMean(node.getText(), members) ?? known);
  }
  if (code === NO_OVERLAP && ts.isBinaryExpression(node)) {
    const [left, right] = [node.left, node.right].map((side) =>
      checker.getTypeAtLocation(side),
    ) as [ts.Type, ts.Type];
    const [field, text] = left.isUnion() ? [left, right] : [right, left];
    const choices = (field.isUnion() ? field.types : []).flatMap((one) =>
      one.isStringLiteral() ? one.value : [],
    );
    const types = [left, right].map((type) => quoted(checker.typeToString(type)));
    const hint = text.isStringLiteral() ? didYouMean(text.value, choices) : undefined;
    return fault(
      `these are never equal, as they are of the types ${types.join(" and ")}`,
      hint ?? NOT_CONVERTED,
    );
  }
  const message = said.charAt(0).toLowerCase() + said.slice(1).replace(/\.(?: [A-Z].*)?$/, "");
  if (code === WRONG_OPERANDS)
    return fault(
      message,
      said.includes("'boolean'") ? "for a range, write `1 < x && x < 5`" : NOT_CONVERTED,
    );
  return fault(message, said.includes("'readonly number[]'") ? FIELD_OF_EACH : undefined);
}

function nodeAround(node: ts.Node, start: number, end: number): ts.Node {
  const inner = node.forEachChild((child) =>
    child.getStart() <= start && end <= child.end ? child : undefined,
  );
  return inner ? nodeAround(inner, start, end) : node;
}
