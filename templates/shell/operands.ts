import { append, NONE } from "../values.js";
import { hasOption, readArguments } from "./options.js";

const GREP = "regexp file max-count context after-context before-context";

/** Programs whose first operand is a pattern or a program, with their options that take a value. */
const TEXT_FIRST = /* @__PURE__ */ new Map([
  ["grep", `efmABCd include exclude exclude-dir ${GREP}`],
  ["rg", `efmABCdEgtTjMr glob iglob type type-not max-depth color sort replace ${GREP}`],
  ["sed", "ef expression file"],
  ["awk", "fFv file"],
  ["jq", "f from-file indent"],
]);

/** The file in `--env-file=.env`, `if=.env`, `@.env` or `HEAD:.env`. */
const ATTACHED_PATH =
  /^(?:--(?!exclude|ignore)[\w-]*(?:file|config|output|input|dir)=|-\w+:|[io]f=|(?:\w+=)?@|[\w~^]{2,}:)(.+)/;

/** The words of a command that may name files. `text` has all the words. */
export function pathsAmong(program: string, words: string[], text: string): string[] {
  const valued = TEXT_FIRST.get(program);
  if (valued) {
    const binds = program === "jq" && text.includes("--arg");
    const given = readArguments(binds ? withoutBindings(words) : words, valued);
    const { options, operands } = given;
    const hasText = hasOption(
      given,
      program === "jq" ? ["f"] : ["e", "f", "regexp", "file", "expression", "files"],
    );
    const files = hasText ? operands : operands.slice(1);
    const script = options.get("f") ?? options.get("file");
    return script ? append(files, script) : files;
  }
  let paths: string[] = NONE;
  let subcommand: string | undefined;
  const hasSigns = /[=:@]/.test(text);
  const end = program === "echo" || program === "printf" ? 0 : words.length;
  for (let at = 1; at < end; at++) {
    const word = words[at] as string;
    if (hasSigns && word.includes("://")) continue;
    if (word[0] !== "-") paths = append(paths, word);
    else if (program === "find" && /^-(?:exec|ok)/.test(word)) break;
    else if (program === "git" && /^(?:-[a-z]*m|--message|--grep)$/.test(word)) {
      subcommand ??= afterGitOptions(words)[0] ?? "";
      if (word[1] === "-" || !/^(?:diff|log|show|checkout|restore)$/.test(subcommand)) at++;
    }
    const attached = hasSigns && ATTACHED_PATH.exec(word)?.[1];
    if (attached) paths = append(paths, attached);
  }
  return paths;
}

/** Leaves out the name and the value after jq's `--arg`. */
function withoutBindings(words: string[]): string[] {
  const isBound = (at: number) => /^--arg(?:json)?$/.test(words[at] ?? "");
  return words.filter((_, at) => !isBound(at - 1) && !isBound(at - 2));
}

/** The programs that a `network` rule may allow, with their options that take a value. */
export const FETCHERS = /* @__PURE__ */ new Map([
  [
    "curl",
    "AbcCdDeEFHKmoPQrtTuUwxXyYz data data-raw data-binary data-urlencode json form form-string request " +
      "header user user-agent limit-rate referer cookie cookie-jar output output-dir upload-file write-out " +
      "dump-header config proxy noproxy resolve range cacert cert key connect-timeout retry retry-delay " +
      "retry-max-time max-time max-redirs max-filesize proto oauth2-bearer",
  ],
  [
    "wget",
    "aABDeilIoOPQRtTUwX output-document output-file input-file directory-prefix post-data post-file " +
      "header user user-agent limit-rate password method tries timeout wait level",
  ],
]);

/** `git -C dir push` as `push`. */
export function afterGitOptions(words: string[]): string[] {
  return readArguments(words, "Cc git-dir work-tree namespace config-env", true).operands;
}
