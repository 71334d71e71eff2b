import { CST, Lexer, Parser } from "yaml";
import type { DiagnosticCode } from "../diagnostics/catalogue.js";
import { counted } from "../diagnostics/wording.js";
import { LIMITS } from "../policy/limits.js";

/** A fault in the text itself, found before there is a value to point at. */
export interface TextFault {
  code: DiagnosticCode;
  message: string;
  offset: number;
  hint?: string | undefined;
  related?: { offset: number; message: string };
}

export const TOO_DEEP = `values nest more than ${LIMITS.nesting} levels deep`;
export const TOO_MANY_RULES = `the policy has more than ${counted(LIMITS.rules, "rule")}`;
const TOO_MANY_VALUES = `the file has more than ${counted(LIMITS.values, "value")}`;

/** Up to here, the syntax tree of a text fits in a small heap. */
const LONG_TEXT = 4_000_000;
const FORGOTTEN_ITEM = { start: [] };

/**
 * The syntax tree of a text, unless it shows itself to be past a limit on the way. A tree takes a
 * hundred times the memory of its text, so a long text is first read without keeping one.
 */
export function parseWithinLimits(
  text: string,
  onNewLine: (offset: number) => void,
): { tokens: CST.Token[]; fault?: TextFault } {
  onNewLine(0);
  if (text.length <= LONG_TEXT) return parse(text, new Parser(onNewLine));
  const { fault } = parse(text, new Parser(onNewLine), forgetFinishedItem);
  return fault ? { tokens: [], fault } : parse(text, new Parser());
}

function parse(
  text: string,
  parser: Parser,
  afterLexeme?: (open: CST.Token | undefined) => void,
): ReturnType<typeof parseWithinLimits> {
  const tokens: CST.Token[] = [];
  let values = 0;
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) if (!afterLexeme) tokens.push(token);
    const open = parser.stack.at(-1);
    if (previous !== CST.SCALAR && marksValue(lexeme, open)) values++;
    previous = lexeme;
    const fault = faultIn(parser, values);
    if (fault) return { tokens: [], fault };
    afterLexeme?.(open);
  }
  return { tokens: [...tokens, ...parser.end()] };
}

/** These never outnumber the values. `ValueReader` has the exact count. */
function marksValue(lexeme: string, open: CST.Token | undefined): boolean {
  if (lexeme === ",") return open?.type === "flow-collection" && open.start.source === "[";
  return lexeme === "-" || lexeme === ":";
}

/** The parser's stack has the document, its top level, and each value that is open inside that. */
function faultIn({ stack, offset }: Parser, values: number): TextFault | undefined {
  const [, top, list, item] = stack;
  const tooDeep = stack[LIMITS.nesting + 2];
  if (tooDeep) return overLimit(TOO_DEEP, tooDeep.offset);
  if (item && itemsOf(list).length > LIMITS.rules && isAtRules(top))
    return overLimit(TOO_MANY_RULES, item.offset);
  return values > LIMITS.values ? overLimit(TOO_MANY_VALUES, offset) : undefined;
}

function isAtRules(top: CST.Token | undefined): boolean {
  const key = itemsOf(top).at(-1)?.key;
  return CST.isScalar(key) && /^["']?rules["']?$/.test(key.source);
}

/** The parser looks back at a collection's last two items only. */
function forgetFinishedItem(open: CST.Token | undefined): void {
  const items = itemsOf(open);
  if (items.length > 2) items[items.length - 3] = FORGOTTEN_ITEM;
}

function itemsOf(token: CST.Token | undefined): CST.CollectionItem[] {
  return CST.isCollection(token) ? token.items : [];
}

function overLimit(message: string, offset: number): TextFault {
  return { code: "over-limit", message, offset };
}
