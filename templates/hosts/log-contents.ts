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
  if (text.trimStart().startsWith("*** Begin Patch")) {
    return text.split("\n").filter(isPatchHeader).join("\n");
  }
  if (kindOfKey(key) === "commands") return withoutWrittenDocuments(text);
  if (kindOfKey(key)) return text;
  return isContent || text.length > LONGEST_LOGGED_TEXT ? "" : text;
}

function isPatchHeader(line: string): boolean {
  return /^\s*\*\*\* (?:(?:Begin|End) Patch|\w+ File:|Move to:)/.test(line);
}

/** A line such as `cat > a.txt <<'EOF'`, with no quote or pipe that could give it another meaning. */
const WRITES_DOCUMENT =
  /^(?:[\w ./-]+&& )*(?:cat(?=.*>)|tee|apply_patch) [\w ./>~-]*<< ?(?<quote>['"]?)(?<end>\w+)\k<quote>(?: [\w ./>~-]*)?$/;

/** Empties the here-documents that only go to a file. From the first doubt on, all is kept. */
function withoutWrittenDocuments(command: string): string {
  const lines = command.split("\n");
  const kept: string[] = [];
  let next = 0;
  while (next < lines.length) {
    const line = lines[next++] ?? "";
    kept.push(line);
    if (!/['"`\\<(]/.test(line)) continue;
    const { quote, end } = WRITES_DOCUMENT.exec(line.length < 500 ? line : "")?.groups ?? {};
    const last = end === undefined ? -1 : lines.indexOf(end, next);
    if (last < 0) break;
    const body = lines.slice(next, last);
    if (!quote && /[`\\]|\$[({[]/.test(body.join())) break;
    kept.push(...body.filter(isPatchHeader));
    next = last;
  }
  return kept.concat(lines.slice(next)).join("\n");
}
