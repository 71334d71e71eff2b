// The conditions in a table's cells, each read by the type of its column.
import { orList, quoted } from "../../diagnostics/wording.js";
import type { Cell, CellValue, NumberRange } from "../../policy/table.js";
import { admits, isOnly, membersOf, type ValueType } from "../../policy/value-type.js";
import { didYouMean } from "../suggest.js";
import { booleanIn, CellFault, looksLikeNumber, numberIn } from "./values.js";

const COMPARISON = /^(>=?|<=?|≥|≤)\s*(.+)$/s;
const RANGE = /^([[(]?)\s*([^\s.[(].*?|\.\d+)\s*\.\.\s*([^\s.].*?|\.\d+)\s*([\])]?)$/s;
const OPERATORS: Record<string, keyof NumberRange> = {
  ">": "gt",
  ">=": "gte",
  "≥": "gte",
  "<": "lt",
  "<=": "lte",
  "≤": "lte",
};

/** An entry of a list is what stands in quotes, or else up to the next comma. */
const ENTRY = /\s*(?:"([^"]*)"\s*|([^,]*))(?:,|$)/gy;

/** Spreadsheets turn a lone `-` into a longer dash. */
export function isAnything(text: string): boolean {
  return /^[-–—]?$/.test(text);
}

/**
 * `type` is that of the column's values: texts, numbers or booleans.
 * @throws CellFault
 */
export function cellIn(text: string, type: ValueType, delimiter: string): Cell {
  if (isAnything(text)) return null;
  if (choicesOf(type).includes(text)) return text;
  const negated = /^not(?:\s+(.+)|\s*\((.+)\))$/is.exec(text);
  const inner = negated?.[1] ?? negated?.[2];
  const isNumeric = isOnly(type, "number");
  const range = isNumeric && inner === undefined ? rangeIn(text, delimiter) : undefined;
  if (range) return range;

  const values = isNumeric
    ? numbersIn(inner ?? text, type, delimiter)
    : entriesIn(inner ?? text, type);
  for (const value of values) if (!admits(type, value)) throw outsideType(value, type);
  const [only, other] = new Set(values);
  if (inner !== undefined) return { not: [...new Set(values)] };
  // Only a list is given both 0 and -0.
  return only !== undefined && only !== 0 && other === undefined ? only : [...new Set(values)];
}

function choicesOf(type: ValueType): CellValue[] {
  return membersOf(type).flatMap((one) => (one.kind === "literal" ? one.value : []));
}

function outsideType(value: CellValue, type: ValueType): CellFault {
  const choices = choicesOf(type).map(String);
  if (choices.length === 0)
    return new CellFault(
      `${quoted(value)} is no whole number`,
      "to list numbers, put a space after each comma",
    );
  const hint =
    didYouMean(String(value), choices) ?? `it can be ${orList(choices.slice(0, 20).map(quoted))}`;
  return new CellFault(`${quoted(value)} is none of the column's values`, hint);
}

function rangeIn(text: string, delimiter: string): NumberRange | undefined {
  const [, sign = "", limit = ""] = COMPARISON.exec(text) ?? [];
  const operator = OPERATORS[sign];
  if (operator && looksLikeNumber(limit)) return { [operator]: numberIn(limit, delimiter) };
  const [whole, open, first = "", last = "", close] = RANGE.exec(text) ?? [];
  if (whole === undefined || ![first, last].every(looksLikeNumber)) return undefined;
  const [low, high] = [numberIn(first, delimiter), numberIn(last, delimiter)];
  if (low > high)
    throw new CellFault(`the range ${quoted(text)} is reversed`, "write the lower end first");
  return { [open === "(" ? "gt" : "gte"]: low, [close === ")" ? "lt" : "lte"]: high };
}

/** A comma with no space after it is part of a number, unless it cannot be. */
function numbersIn(text: string, type: ValueType, delimiter: string): number[] {
  const isOneNumber = (piece: string) =>
    looksLikeNumber(piece) &&
    (admits(type, 0.5) || delimiter === ";" || /^\D?\d{1,3},\d{3}\b/.test(piece));
  const pieces = text
    .split(/\s*,\s+/)
    .flatMap((piece) => (isOneNumber(piece) ? piece : piece.split(",")));
  if (pieces.every(looksLikeNumber)) return pieces.map((piece) => numberIn(piece, delimiter));
  const hint = "write `5`, `5, 6`, `not 5`, `> 5`, `<= 5`, `1..5` or `[1..5)`, or leave it empty";
  throw new CellFault(`${quoted(text)} is no test of a number`, hint);
}

function entriesIn(text: string, type: ValueType): CellValue[] {
  const entries = [...text.matchAll(ENTRY)].filter(({ index }) => index < text.length);
  return entries.map(([, inQuotes, bare = ""]) => {
    const entry = inQuotes ?? bare.trim();
    if (isOnly(type, "boolean")) return booleanIn(entry);
    if (inQuotes === undefined && !choicesOf(type).includes(entry)) checkBareText(entry);
    return entry;
  });
}

/** Taken as texts, such entries would silently never match. */
const NO_PLAIN_TEXTS: [RegExp, fault: string, hint: string][] = [
  [
    /^(?:[!=≠]|<>|not(?:\s|$))/i,
    "is no test",
    "write the value alone, or start the cell with `not`",
  ],
  [
    /^[<>≥≤]|^[[(]?[\d\s.:-]*\d\s*\.\.\s*\d/,
    "compares, but this column has texts",
    "test a number, such as a fact with `daysBetween`",
  ],
  [/^(?:\*|any)$/i, "is no wildcard", "leave the cell empty to match anything"],
  [
    /^\*[\w .@-]+\*?$|^[\w .@-]+\*$/,
    "is no pattern",
    "test a fact with `startsWith` or `endsWith`",
  ],
  [/^\[|[;\n]| or /, "is no list", "write the values with commas between, and no brackets"],
  [/^["'“‘„]/, 'has quotes that are not a pair of `"`', "write the value without them"],
  [/[\u200B\u2060\uFEFF]/, "has a character that cannot be seen", "type it again"],
];

function checkBareText(entry: string): void {
  if (entry === "")
    throw new CellFault("this list has an empty entry", 'for the empty text, write `""`');
  const [, fault, hint = ""] = NO_PLAIN_TEXTS.find(([form]) => form.test(entry)) ?? [];
  const asText = "to mean this very text, put it in double quotes inside the cell";
  if (fault) throw new CellFault(`${quoted(entry)} ${fault}`, `${hint}; ${asText}`);
}
