// Many expressions are no plain YAML text, and the parser's own words do not say so.
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { cleanText, type Source } from "../../policy/source.js";

/** A value that starts with `!`, goes on after a text or a list, or has a `? :`. */
const NEEDS_QUOTES = /[:-] +(?:!|(?:"[^"]*"|'[^']*'|\[[^\]]*\]) *[^\s#,}\]:]|[^"'].* \? .*: )/;

export function withQuotingHints(diagnostics: Diagnostic[], { text }: Source): Diagnostic[] {
  const lines = cleanText(text).split("\n");
  const hint = "put the whole expression in single quotes, or on a line of its own under `>-`";
  return diagnostics.map((one) =>
    ["syntax", "unknown-tag"].includes(one.code) &&
    NEEDS_QUOTES.test(lines[one.line - 1]?.slice(0, 200) ?? "")
      ? { ...one, hint }
      : one,
  );
}
