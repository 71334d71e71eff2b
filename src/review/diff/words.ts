import { jsonText, orList } from "../../diagnostics/wording.js";
import type { Scalar } from "../../ir/condition.js";

/** A region names this many values of a list. The edit itself names them all. */
export const MOST_IN_REGION = 12;

/** A pattern, in quotes unless it is a plain word. */
export function patternWords(pattern: string): string {
  return /^[\w./:-]+$/.test(pattern) ? pattern : jsonText(pattern);
}

/** A rulebook's value. A text is in quotes if it could be taken for anything else. */
export function valueWords(value: Scalar): string {
  const isPlain =
    typeof value === "string" &&
    /^(?!(?:true|false|null|missing|present)$)[a-z][\w.-]*$/i.test(value);
  return isPlain ? value : jsonText(value);
}

export function oneOf(items: string[]): string {
  const more = items.length - MOST_IN_REGION;
  return orList(
    more > 1 ? [...items.slice(0, MOST_IN_REGION), `${more.toLocaleString("en")} more`] : items,
  );
}

export function allOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
