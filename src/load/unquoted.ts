import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { quoted } from "../diagnostics/wording.js";

/** What a value in this place could be taken for, besides a text. */
export type Lookalike = "boolean" | "list" | "nothing";

/** Slips that YAML reads as plain text, so that a rule silently never matches. `written` has any quotes. */
export function unquotedSlips(
  value: unknown,
  written: string,
  lookalike: Lookalike,
  at: ValuePath,
): Problem[] {
  const hint = value === written && hintFor(written, lookalike);
  if (!hint) return [];
  const message = `${quoted(written)} is read as one text`;
  return [{ code: "unquoted-text", severity: "warning", message, at, hint }];
}

function hintFor(text: string, lookalike: Lookalike): string | undefined {
  if (text.endsWith(",")) return "remove the comma, or quote the text";
  if (lookalike === "list" && /^[^{]*,/.test(text)) {
    return "put a list in `[` and `]`, or quote the text";
  }
  if (lookalike !== "boolean" || !/^(?:yes|no|on|off)$/i.test(text)) return undefined;
  return `write \`${/^(?:yes|on)$/i.test(text)}\` for the boolean, or quote the text`;
}
