import type { YAMLError } from "yaml";
import { counted, quoted } from "../diagnostics/wording.js";
import { LIMITS } from "../policy/limits.js";
import { TOO_DEEP, type TextFault } from "./yaml-limits.js";
import { QUOTE_PATTERN } from "./yaml-values.js";

const HINTS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "indent YAML with spaces",
  BAD_DQ_ESCAPE: "put a pattern that has backslashes in single quotes",
  BLOCK_AS_IMPLICIT_KEY: "quote a text that has `: ` in it, and check the indentation",
  BAD_SCALAR_START: "quote the text",
  BAD_INDENT: "check the indentation, and that each `[` and `{` above is closed",
};

/** What makes a text not worth parsing. */
export function unreadableText(text: string): TextFault | undefined {
  if (text.length > LIMITS.sourceLength) {
    const message = `the file has more than ${counted(LIMITS.sourceLength, "character")}`;
    return { code: "over-limit", message, offset: 0 };
  }
  const offset = text.indexOf("\0");
  if (offset < 0) return undefined;
  const message = "the file has NUL characters, as UTF-16 text does";
  return { code: "encoding", message, offset, hint: "save it as UTF-8" };
}

export function secondDocumentAt(offset: number): TextFault {
  const hint = "give each document a file of its own";
  return { code: "multiple-documents", message: "a second document starts here", offset, hint };
}

/** One of the parser's complaints in our words, where they say more than its own. */
export function faultOf({ code, message, pos: [offset, end] }: YAMLError, text: string): TextFault {
  const written = quoted(text.slice(offset, end));
  switch (code) {
    case "TAG_RESOLVE_FAILED":
      return {
        code: "unknown-tag",
        message: `${written} is read as a YAML tag`,
        offset,
        hint: QUOTE_PATTERN,
      };
    case "RESOURCE_EXHAUSTION":
      return { code: "over-limit", message: TOO_DEEP, offset };
    default: {
      const hint =
        pastedHint(text, offset) ??
        (/[*!]/.test(text.charAt(offset)) ? QUOTE_PATTERN : HINTS[code]);
      return { code: "syntax", message: message.replace(/^[A-Z](?![A-Z])/, lower), offset, hint };
    }
  }
}

const lower = (text: string) => text.toLowerCase();

/** What copying from a web page or a chat leaves on a line. */
function pastedHint(text: string, offset: number): string | undefined {
  const line =
    text
      .slice(Math.max(0, offset - 200), offset)
      .split("\n")
      .at(-1) ?? "";
  const whole = line + (text.slice(offset, offset + 200).split("\n")[0] ?? "");
  if (whole.startsWith("```")) return "remove the Markdown fence";
  if (/^\s*\/[/*]/.test(whole)) return "comments start with `#`";
  return whole.includes("\u00a0") ? "replace the no-break space with a plain one" : undefined;
}
