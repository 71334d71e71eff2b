import { hasOption, readArguments } from "./options.js";
import type { Word } from "./reader.js";

/** Programs whose first operand is a pattern or a program, with their options that take a value. */
const TEXT_FIRST = /* @__PURE__ */ new Map([
  [
    "grep",
    "efmABCd regexp file include exclude exclude-dir max-count context after-context before-context",
  ],
  [
    "rg",
    "efmABCEdgtTjMr regexp file glob iglob type type-not max-count max-depth context after-context before-context color sort replace",
  ],
  ["sed", "ef expression file"],
  ["awk", "fFv file"],
  ["jq", "f from-file indent"],
]);

/** The words of a command that may name files. */
export function pathsAmong(program: string, words: Word[]): string[] {
  if (program === "echo" || program === "printf") return [];
  const valued = TEXT_FIRST.get(program);
  if (valued !== undefined) {
    const isBound = (at: number) => /^--arg(?:json)?$/.test(words[at]?.text ?? "");
    const unbound =
      program !== "jq" ? words : words.filter((_, at) => !isBound(at - 1) && !isBound(at - 2));
    const given = readArguments(unbound, valued, false);
    const hasText = hasOption(given, program === "jq" ? "f" : "e f regexp file expression files");
    const files = given.operands.slice(hasText ? 0 : 1).map(({ text }) => text);
    return files.concat(given.options.get("f") ?? given.options.get("file") ?? []);
  }
  const paths: string[] = [];
  for (let at = 1; at < words.length; at++) {
    const text = words[at]?.text ?? "";
    const isOption = text.startsWith("-");
    if (program === "find" && /^-(?:exec|ok)/.test(text)) break;
    if (isOption && program === "git" && /^(?:-[a-z]*m|--message|--grep)$/.test(text)) at++;
    else if (/[=:@]/.test(text)) paths.push(...attachedPath(text));
    else if (!isOption) paths.push(text);
  }
  return paths;
}

/** The file in `--env-file=.env`, `if=.env`, `@.env` or `HEAD:.env`. */
function attachedPath(text: string): string[] {
  if (text.includes("://")) return [];
  const [, path] =
    /^(?:--[\w-]*(?:file|config|output|input|dir)=|-\w+:|[io]f=|(?:\w+=)?@|[\w~^]{2,}:)(.+)/.exec(
      text,
    ) ?? [];
  const paths = path && !/^--(?:exclude|ignore)/.test(text) ? [path] : [];
  return text.startsWith("-") ? paths : [text, ...paths];
}

const FETCHERS = /* @__PURE__ */ new Map([
  [
    "curl",
    "AbcCdDeEFHKmoPQrtTuUwxXyYz data data-raw data-binary data-urlencode json form header request user " +
      "user-agent referer cookie cookie-jar output output-dir upload-file write-out dump-header config " +
      "proxy resolve range cacert cert key max-time connect-timeout retry retry-delay max-redirs limit-rate " +
      "retry-max-time max-filesize proto noproxy oauth2-bearer form-string",
  ],
  [
    "wget",
    "aABDeilIoOPQRtTUwX output-document output-file directory-prefix input-file header user password " +
      "user-agent post-data post-file method tries timeout wait limit-rate level",
  ],
]);

export function isFetcher(program: string): boolean {
  return program === "curl" || program === "wget";
}

/** The operands that `curl` or `wget` would connect to. */
export function addressesAmong(program: string, words: Word[]): string[] {
  const valued = FETCHERS.get(program);
  if (valued === undefined) return [];
  return readArguments(words, valued, false).operands.map(({ text }) => text);
}

/** `git -C dir push` as `git push`. */
export function withoutGitOptions(words: Word[]): string[] {
  const { operands } = readArguments(words, "Cc git-dir work-tree namespace config-env", true);
  return ["git", ...operands.map(({ text }) => text)];
}
