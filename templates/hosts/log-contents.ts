import { kindOfKey } from "../rules/candidates.js";
import { isObject } from "../values.js";

/** The keys under which tools of any kind take the text of a file. */
const CONTENT_KEY =
  /^(?:(?:file|new|old)_?)?(?:contents?|text|str|string|source|body|data|diff|patch|edits)$/i;
const LONGEST_LOGGED_TEXT = 1000;

/**
 * A call's arguments with file contents emptied. Every key stays, and so do commands, paths and
 * URLs, so that the call can be decided again.
 */
export function withoutContents(tool: string, values: unknown): unknown {
  const strip = (value: unknown, key: string, isContent: boolean): unknown => {
    if (typeof value === "string") return loggedText(value, key, isContent);
    if (Array.isArray(value)) return value.map((item) => strip(item, key, isContent));
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [
        name,
        strip(item, name, isContent || CONTENT_KEY.test(name)),
      ]),
    );
  };
  return strip(values, "", tool === "write" || tool === "edit");
}

function loggedText(text: string, key: string, isContent: boolean): string {
  if (text.trimStart().startsWith("*** Begin Patch")) return patchOutline(text);
  if (kindOfKey(key)) return text;
  return isContent || text.length > LONGEST_LOGGED_TEXT ? "" : text;
}

/** The lines of a patch that name its files. */
function patchOutline(patch: string): string {
  const isHeader = (line: string) =>
    /^\s*\*\*\* (?:(?:Begin|End) Patch|\w+ File:|Move to:)/.test(line);
  return patch.split("\n").filter(isHeader).join("\n");
}
