// What people bring from SQL, Python and spreadsheets, and how an expression says it.
import type { ts } from "ts-morph";
import { orList, quoted } from "../../diagnostics/wording.js";
import { FUNCTIONS } from "../../policy/expression.js";
import { didYouMean } from "../suggest.js";
import { ExpressionFault, type TypeScript } from "./typescript.js";

const SLIPS: [RegExp, hint: string][] = [
  [/[“”‘’]/, "write straight quotes"],
  [/\b(?:and|or|not)\b/i, "write `&&`, `||` and `!` for and, or and not"],
  [/[≥≤≠]|<>|=</, "write `>=`, `<=` or `!==`"],
  [/\d,\d{3}\b/, "write no mark between thousands"],
  [/\b0\d/, "write a number with no leading zero, and a code as a text"],
  [/\d ?%/, "write `0.05` for 5%"],
];

export function slipIn(text: string): string | undefined {
  const outsideTexts = text.replace(/"[^"]*"|'[^']*'/g, '""');
  return SLIPS.find(([form]) => form.test(outsideTexts))?.[1];
}

/** `cause` is in the parser's words. */
export function malformed(text: string, offset: number, cause: string): ExpressionFault {
  if (cause.startsWith("Unterminated")) {
    const hint = "YAML takes ` #` for a comment, unless the whole expression is in quotes";
    return new ExpressionFault("a text has no closing quote", offset, hint);
  }
  if (offset >= text.trimEnd().length)
    return new ExpressionFault("the expression ends too soon", offset, slipIn(text));
  const word = /^\w+|^./u.exec(text.slice(offset))?.[0];
  const hint = slipIn(text) ?? (/^[\w .]+$/.test(text) ? asWholeText(text) : undefined);
  return new ExpressionFault(`${quoted(word)} cannot come here`, offset, hint);
}

/** YAML takes off the outer quotes. */
const asWholeText = (text: string): string => `for a text, write ${quoted(`'"${text.trim()}"'`)}`;

/** For a name that is neither declared nor built in. */
export function hintForName(ts: TypeScript, node: ts.Identifier, known: string[]): string {
  const { text: name, parent } = node;
  const whole = node.getSourceFile().text.slice(1, -1).trim();
  if (/^(?:Date|now|NOW|today|TODAY)$/.test(name))
    return "there is no clock: pass the time as an input, and count with `daysBetween`";
  if (ts.isCallExpression(parent) && parent.expression === node) {
    const meant = FUNCTIONS.find((one) => one === `Math.${name.toLowerCase()}`) ?? name;
    return didYouMean(meant, FUNCTIONS) ?? `the functions are ${orList(FUNCTIONS.map(quoted))}`;
  }
  if (/\.[ct]sv$/i.test(whole)) return `for a table, write ${quoted(`{ table: ${whole} }`)}`;
  if (ts.isPropertyAccessExpression(parent) && known.includes(parent.name.text))
    return didYouMean(name, known) ?? `write ${quoted(parent.name.text)} alone`;
  const declare = "or else declare it under `input_schema.properties`";
  const asText = whole === name ? asWholeText(name) : `for a text, write ${quoted(`"${name}"`)}`;
  const isHyphened = new RegExp(`\\b${name.replaceAll("$", "")}-[a-z]`, "i").test(whole);
  return (
    didYouMean(name, [...known, "true", "false"]) ??
    (isHyphened
      ? "`-` subtracts; test a field of such a name with `field`, or in a table"
      : `${asText}, ${declare}`)
  );
}
