import { jsonText } from "../../diagnostics/wording.js";
import type { Scalar } from "../../ir/condition.js";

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

export function allOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
