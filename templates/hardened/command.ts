import { splitCommand } from "../rules/commands.js";
import type { Target } from "../rules/targets.js";
import { addressesAmong, isFetcher, pathsAmong, withoutGitOptions } from "../shell/operands.js";
import { programOf } from "../shell/options.js";
import type { Simple, Word } from "../shell/reader.js";
import { NONE } from "../values.js";
import { namesHostPlainly, targetOf, urlsIn } from "./hosts.js";

/** A command as rules see it. */
export interface View {
  /** The command word, in each of its spellings. */
  readonly names: string[];
  readonly tokens: string[];
  /** What `params` patterns are tried on. */
  readonly texts: string[];
}

export interface Command {
  /** `fetch` is a plain `curl` or `wget`. `none` is what may be no shell command at all. */
  readonly kind: "none" | "command" | "fetch" | "opaque";
  /** What allow rules see. */
  readonly written: View;
  /** What deny and ask rules see: the same, and more spellings of it. */
  readonly seen: View;
  /** The words that may name files. */
  readonly files: string[];
  /** One for each host that a URL names. An operand that could be any host adds an `undefined`. */
  readonly targets: (Target | undefined)[];
}

const NO_VIEW: View = { names: NONE, tokens: NONE, texts: NONE };

export const NO_COMMAND: Command = {
  kind: "none",
  written: NO_VIEW,
  seen: NO_VIEW,
  files: NONE,
  targets: NONE,
};

export function isHarmless({ text }: Word): boolean {
  return /^(?:CI|NODE_ENV|DEBUG|RUST_LOG|RUST_BACKTRACE|LANG|LC_\w*|TZ|NO_COLOR|FORCE_COLOR)=/.test(
    text,
  );
}

export function isUnknowable({ text, expands, globs }: Word): boolean {
  return expands || (globs && text !== "[") || text.includes("{}");
}

const textOf = (word: Word) => word.text;

/** `ownsWords` is false for a launcher, whose operands belong to the command that it runs. */
export function commandOf(
  { assignments, words, redirects, text }: Simple,
  program: string,
  isPowerShell: boolean,
  isOpaque: boolean,
  ownsWords: boolean,
): Command {
  const name = words[0]?.text ?? "";
  const tokens: string[] = [];
  let length = name.length;
  for (let at = 1; at < words.length; at++) {
    const token = words[at]?.text ?? "";
    tokens.push(token);
    length += token.length + 1;
  }
  // Quotes, redirections and doubled spaces all make the written text the longer.
  const isAsWritten = length === text.length && !text.includes("\t");
  const plain = isAsWritten ? text : words.map(textOf).join(" ");
  const texts = isAsWritten ? [text] : [text, plain];
  const bare: View = { names: [name], tokens, texts };
  let written = bare;
  let seen = bare;

  if (assignments.length > 0) {
    const full = [...assignments, ...words].map(textOf);
    const withNames = [text, full.join(" ")];
    seen = { ...bare, texts: [...withNames, plain] };
    const isPlain = words.length > 0 && assignments.every(isHarmless);
    written = isPlain
      ? seen
      : {
          names: full.slice(0, 1),
          tokens: full.slice(1),
          texts: withNames.slice(text.startsWith(name) && name ? 1 : 0),
        };
  }
  // Joined, a program named "git status" would pass for git.
  if (name.includes(" ")) written = { ...written, texts: [text] };
  const known = isPowerShell ? program.toLowerCase() : program;
  if (program !== name) seen = alsoSeen(seen, [program, ...tokens]);
  if (known === "git" && tokens[0]?.startsWith("-"))
    seen = alsoSeen(seen, withoutGitOptions(words));

  let files = ownsWords ? pathsAmong(known, words) : NONE;
  if (isPowerShell) files = files.flatMap((file) => file.split(","));
  const targeted =
    redirects.length > 0 ? redirects.filter(({ operator }) => !/^<<-?$/.test(operator)) : NONE;
  if (targeted.length > 0) {
    const all = tokens.concat(targeted.map(({ target }) => target.text));
    seen = { names: seen.names, tokens: all, texts: seen.texts };
    files = files.concat(
      targeted.flatMap(({ operator, target }) => (operator === "<" ? target.text : [])),
    );
  }
  const fetches = isFetcher(known);
  const kind = isOpaque ? "opaque" : fetches && written.names[0] === known ? "fetch" : "command";
  const hasUrls = ownsWords && (fetches || assignments.length > 0 || plain.includes("://"));
  return {
    kind,
    written,
    seen,
    files,
    targets: hasUrls ? targetsAmong(known, words, assignments) : NONE,
  };
}

function alsoSeen({ names, tokens, texts }: View, words: string[]): View {
  return { names: [...names, words[0] ?? ""], tokens, texts: [...texts, words.join(" ")] };
}

function targetsAmong(program: string, words: Word[], assignments: Word[]): Command["targets"] {
  const operands = addressesAmong(program, words);
  const urls = new Set(operands);
  for (const { text } of assignments.concat(words)) for (const url of urlsIn(text)) urls.add(url);
  const byOrigin = new Map<string, Target | undefined>();
  for (const target of [...urls].map(targetOf)) {
    byOrigin.set(
      urls.size > 1 && target ? `${target.scheme} ${target.port} ${target.host}` : "",
      target,
    );
  }
  const targets = [...byOrigin.values()];
  return operands.every(namesHostPlainly) ? targets : [...targets, undefined];
}

/** A text that is read as exact mode reads it: another language, or what cannot be parsed. */
export function pooledCommand(text: string, kind: Command["kind"]): Command {
  const view: View = { names: [], tokens: [], texts: [text] };
  splitCommand(text, view.names, view.tokens);
  const seen = { ...view, names: view.names.flatMap((name) => [name, programOf(name)]) };
  const isShell = kind === "opaque";
  return {
    kind,
    written: view,
    seen: isShell ? seen : view,
    files: isShell ? view.tokens : NONE,
    targets: urlsIn(text).map(targetOf),
  };
}
