// A rule's path globs, and how they are taken apart for a subject that stands for many paths.
import { globWithFolder } from "./glob-forms.js";
import { tokensOfPattern, type GlobToken } from "./glob-relations.js";
import type { GlobIndexes } from "./path-match.js";

/** Each form is worked out when a step first needs it. */
export interface PathGlobs {
  readonly written: readonly string[];
  byText: GlobIndexes | undefined;
  asWritten: AnchoredGlobs | undefined;
  inLowerCase: AnchoredGlobs | undefined;
}

/** The globs that start in one folder. */
export interface GlobGroup {
  readonly start: "anywhere" | "project" | "home" | "absolute";
  /** How many folders above the project they start. */
  readonly climbs: number;
  readonly globs: AnchoredGlob[];
}

type AnchoredGlobs = readonly GlobGroup[];

/** A glob, apart from the folder that it starts in. */
export interface AnchoredGlob {
  /** Unless it is absolute, this starts with a `/` or is empty. */
  readonly rest: string;
  /** The start of `rest`, up to its first wildcard. */
  readonly literal: string;
  /** It is the `dir` of a written `dir/**`, which only guards reach. */
  readonly isFolder: boolean;
  tokens: readonly GlobToken[] | undefined;
  lastNames: LastNames | undefined;
}

/** What follows a glob's last `**`, apart from one at its very end. */
export interface LastNames {
  readonly text: string;
  readonly tokens: readonly GlobToken[];
  readonly count: number;
  readonly hasFolderEnd: boolean;
}

export function pathGlobs(written: readonly string[]): PathGlobs {
  return { written, byText: undefined, asWritten: undefined, inLowerCase: undefined };
}

export function groupsOf(globs: PathGlobs, isCaseless: boolean): AnchoredGlobs {
  if (!isCaseless) return (globs.asWritten ??= groupedByStart(globs.written.map(withCapitalDrive)));
  return (globs.inLowerCase ??= groupedByStart(globs.written.map((one) => one.toLowerCase())));
}

function withCapitalDrive(pattern: string): string {
  return pattern.replace(/^[a-z](?=:\/)/, (drive) => drive.toUpperCase());
}

function groupedByStart(patterns: readonly string[]): AnchoredGlobs {
  const groups = new Map<string, GlobGroup>();
  const add = (pattern: string, at: number) => {
    const [start, rest, climbs = 0] = anchorOfGlob(pattern);
    const group = groups.get(start + String(climbs)) ?? { start, climbs, globs: [] };
    groups.set(start + String(climbs), group);
    group.globs.push({
      rest,
      literal: /^[^*?[\\]*/.exec(rest)?.[0] ?? "",
      isFolder: at > 0,
      tokens: undefined,
      lastNames: undefined,
    });
  };
  for (const pattern of patterns) reachableForms(pattern).forEach(add);
  return [...groups.values()];
}

/** `mayReachName` sees to the folder of a glob that starts anywhere. */
export function reachableForms(glob: string): string[] {
  return glob.startsWith("**") ? [glob] : globWithFolder(glob);
}

function anchorOfGlob(pattern: string): [start: GlobGroup["start"], rest: string, climbs?: number] {
  if (pattern.startsWith("**")) return ["anywhere", `/${pattern}`];
  if (/^~(?![^/])/.test(pattern)) return ["home", pattern.slice(1)];
  if (/^(?:[a-z]:)?\//i.test(pattern)) return ["absolute", pattern];
  const climb = /^(?:\.\.\/)*/.exec(pattern)?.[0] ?? "";
  return ["project", pattern === "." ? "" : `/${pattern.slice(climb.length)}`, climb.length / 3];
}

export function tokensOfGlob(glob: AnchoredGlob): readonly GlobToken[] {
  return (glob.tokens ??= tokensOfPattern(glob.rest));
}

export function lastNamesOf(glob: AnchoredGlob): LastNames {
  if (glob.lastNames) return glob.lastNames;
  const start = glob.rest.replace(/(?<=.)\/\*\*+$/, "");
  const text = start.replace(/^[^]*\*\*(\/?)/, (_, slash) => (slash ? "" : "*"));
  return (glob.lastNames = {
    text,
    tokens: tokensOfPattern(text),
    count: text.split("/").length,
    hasFolderEnd: start !== glob.rest,
  });
}
