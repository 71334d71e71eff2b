import { append, NONE } from "../values.js";

export const DEEPEST = 64;
export const MOST_STEPS = 10_000;

export interface Word {
  /** Without its quotes. Expansions stay as they are written. */
  text: string;
  /** It has a variable or a substitution. */
  expands: boolean;
  /** It has an unquoted `*`, `?`, `[` or `{`. */
  globs: boolean;
}

export interface Redirect {
  readonly operator: string;
  readonly target: Word;
  /** What a here-document or a here-string feeds in. */
  body: Word | undefined;
}

/** A simple command or, with no words, the redirections of a compound one. */
export interface Simple {
  assignments: Word[];
  words: Word[];
  redirects: Redirect[];
  /** As written, with its here-documents. */
  text: string;
  readonly pipeline: Pipeline;
  /** The command before it in the pipeline. */
  readonly previous: Simple | undefined;
  readonly subshell: Subshell;
  /** Filled in later: the command word, once transparent launchers are seen through. */
  name: string;
}

export interface Pipeline {
  text: string;
  members: Simple[];
  /** Filled in later: the members' names, joined by `|`. */
  readonly signature: [string];
}

export interface Subshell {
  readonly parent: Subshell | undefined;
  /** Filled in later: a `cd` lasts as long as the subshell that it is in. */
  where: { readonly folders: readonly string[]; readonly isUnsure: boolean } | undefined;
}

export interface Script {
  /** In the order in which they would start: substitutions come before their command. */
  commands: Simple[];
  /** Why the reading stopped early, if it did. */
  fault: "syntax" | "limit" | undefined;
}

export interface Reader {
  readonly text: string;
  at: number;
  depth: number;
  subshell: Subshell;
  readonly script: Script;
  /** Here-documents whose bodies start at the next line. */
  pending: { command: Simple; redirect: Redirect; isQuoted: boolean }[];
}

/** Runs `read` over the text. What was read before a fault is kept, since a shell may run it. */
export function readScript(
  text: string,
  depth: number,
  subshell: Subshell,
  read: (reader: Reader) => void,
): Script {
  const script: Script = { commands: NONE, fault: undefined };
  try {
    readWhole({ text, at: 0, depth, subshell, script, pending: [] }, read);
  } catch {
    script.fault ??= "syntax";
  }
  return script;
}

export function readWhole(reader: Reader, read: (reader: Reader) => void): void {
  read(reader);
  expect(reader.at >= reader.text.length);
}

export function expect(isSo: unknown): asserts isSo {
  if (!isSo) throw new SyntaxError();
}

/** Reads something that stands inside another thing. */
export function nested(reader: Reader, read: (reader: Reader) => void): void {
  if (++reader.depth > DEEPEST) reader.script.fault = "limit";
  expect(!reader.script.fault);
  read(reader);
  reader.depth--;
}

export function addCommand({ script }: Reader, command: Simple): void {
  script.commands = append(script.commands, command);
  if (script.commands.length > 2 * MOST_STEPS) script.fault = "limit";
  expect(!script.fault);
}

export function newPipeline(): Pipeline {
  return { text: "", members: NONE, signature: [""] };
}

export function newCommand(subshell: Subshell, pipeline: Pipeline): Simple {
  const { members } = pipeline;
  const previous = members.length > 0 ? members[members.length - 1] : undefined;
  const command = {
    assignments: NONE,
    words: NONE,
    redirects: NONE,
    text: "",
    pipeline,
    previous,
    subshell,
    name: "",
  };
  pipeline.members = append(members, command);
  return command;
}

export function plainWord(text: string): Word {
  return { text, expands: false, globs: false };
}

export function peek({ text, at }: Reader, ahead = 0): string {
  return at + ahead < text.length ? text.charAt(at + ahead) : "";
}

/** Takes what a sticky regex matches at this place, if it does. */
export function take(reader: Reader, regex: RegExp): string {
  const start = (regex.lastIndex = reader.at);
  return regex.test(reader.text) ? reader.text.slice(start, (reader.at = regex.lastIndex)) : "";
}
