// A cell that holds one value of a known type, as in a file of inputs or cases.
import { quoted } from "../../diagnostics/wording.js";
import { sortsOf, withoutUndefined, type Sort, type ValueType } from "../../policy/value-type.js";
import { jsonFault } from "../json-faults.js";
import { booleanIn, CellFault, looksLikeBoolean, looksLikeNumber, numberIn } from "./values.js";

/** How a cell shows that it is JSON of a sort. A text in double quotes can be any text, the empty one too. */
const JSON_FORMS: [Sort, RegExp][] = [
  ["string", /^".*"$/s],
  ["list", /^\[/],
  ["object", /^\{/],
  ["null", /^null$/],
];

/**
 * An empty cell is a missing value.
 * @throws CellFault
 */
export function valueIn(text: string, type: ValueType, delimiter: string): unknown {
  if (text === "") return undefined;
  const sorts = sortsOf(withoutUndefined(type));
  const mayBeText = sorts.includes("string") || sorts.includes("unknown");
  if (sorts.includes("number") && looksLikeNumber(text) && !(mayBeText && /^0\d/.test(text)))
    return numberIn(text, delimiter);
  if (sorts.includes("boolean") && looksLikeBoolean(text)) return booleanIn(text);
  const isJson = JSON_FORMS.some(([sort, form]) => sorts.includes(sort) && form.test(text));
  const fault = isJson ? jsonFault(text) : undefined;
  if (isJson && !fault) return JSON.parse(text);
  if (mayBeText) return text;
  if (fault) throw new CellFault(`${quoted(text)} is not valid JSON: ${fault.cause}`);
  if (sorts.includes("number")) return numberIn(text, delimiter);
  if (sorts.includes("boolean")) return booleanIn(text);
  const sample = sorts.includes("list")
    ? '["a", "b"]'
    : sorts.includes("null")
      ? "null"
      : '{"a": 1}';
  throw new CellFault(
    `${quoted(text)} is no ${sorts.join(" or ")}`,
    `write JSON in the cell, such as ${quoted(sample)}`,
  );
}

/** What `valueIn` reads as this value, where the type admits texts. `null` and `""` leave the cell empty. */
export function cellOfValue(value: unknown, type: ValueType, delimiter: string): string {
  if (value === null || value === "") return "";
  if (typeof value === "string" && isPlain(value, type)) return value;
  if (typeof value !== "number") return JSON.stringify(value);
  const digits = Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : String(value);
  return delimiter === ";" ? digits.replace(".", ",") : digits;
}

/** Only a letter or a digit may come first, so that no spreadsheet takes the text for a formula. */
function isPlain(text: string, type: ValueType): boolean {
  if (!/^[\p{L}\d]\P{C}*(?<!\s)$/u.test(text)) return false;
  const isAlwaysText = sortsOf(withoutUndefined(type)).length === 1;
  return isAlwaysText || !(looksLikeNumber(text) || looksLikeBoolean(text) || text === "null");
}
