export const DEEPEST = 64;
export const MOST_STEPS = 10_000;

export interface Redirect {
  /** Empty for an output of the compound command around this one. */
  readonly operator: string;
  readonly target: string;
  /** What a here-document or a here-string feeds in. */
  body?: string;
}

/**
 * A simple command or, with no words, a compound one. Words have lost their quotes, and keep their
 * expansions as they are written.
 */
export interface Simple {
  readonly assignments: string[];
  words: string[];
  redirects: Redirect[];
  /** As written, with its here-documents. */
  text: string;
  readonly pipeline: Simple[];
  /** The command before it in the pipeline. */
  readonly previous: Simple | undefined;
  readonly subshell: Subshell;
  /** The commands inside a loop or a function, which may run again in another folder. */
  body: { readonly commands: Simple[]; readonly isFunction: boolean } | undefined;
  /** Filled in later: the folders that it was last judged in. */
  folders: string[] | undefined;
  /** Filled in later: what it runs once launchers are seen through, each name with a `|` after it. */
  programs: string;
}

export interface Subshell {
  readonly parent?: Subshell;
  /** Filled in later: a `cd` lasts as long as the subshell that it is in. */
  folders?: string[] | undefined;
}

export interface Script {
  /** In the order in which they would start: substitutions come before their command. */
  readonly commands: Simple[];
  /** The words that have an expansion or a wildcard. */
  readonly unknown: Set<string>;
  isBroken: boolean;
}

export interface Reader {
  readonly text: string;
  at: number;
  depth: number;
  subshell: Subshell;
  readonly script: Script;
  /** Each reads a here-document whose body starts at the next line. */
  pending: (() => void)[];
}

/** Reading goes on after a fault, since a shell may run some of the text all the same. */
export function expect(reader: Reader, isSo: unknown): void {
  reader.script.isBroken ||= !isSo;
}

/** Reads something that stands inside another thing. It throws past a limit. */
export function nested(reader: Reader, read: () => void): void {
  if (++reader.depth > DEEPEST) throw new RangeError();
  read();
  reader.depth--;
}

export function addCommand({ script }: Reader, command: Simple): void {
  if (script.commands.push(command) > 2 * MOST_STEPS) throw new RangeError();
}

export function newCommand(subshell: Subshell, pipeline: Simple[]): Simple {
  const command = {
    assignments: [],
    words: [],
    redirects: [],
    text: "",
    pipeline,
    previous: pipeline.length > 0 ? pipeline[pipeline.length - 1] : undefined,
    subshell,
    body: undefined,
    folders: undefined,
    programs: "",
  };
  pipeline.push(command);
  return command;
}

/** Whether a sticky regex matches at this place. */
export function sees(reader: Reader, regex: RegExp): boolean {
  regex.lastIndex = reader.at;
  return regex.test(reader.text);
}

/** Takes what a sticky regex matches at this place, if it does. */
export function take(reader: Reader, regex: RegExp): string {
  return sees(reader, regex) ? reader.text.slice(reader.at, (reader.at = regex.lastIndex)) : "";
}

/** `NaN` at the end. */
export function codeAt(reader: Reader): number {
  return hasMore(reader) ? reader.text.charCodeAt(reader.at) : NaN;
}

export function hasMore(reader: Reader): boolean {
  return reader.at < reader.text.length;
}
