import type { Target } from "../rules/targets.js";
import { MOST_STEPS, type Simple } from "../shell/reader.js";
import { append, isObject, NONE, stringOr, type Fields } from "../values.js";
import type { Place } from "./places.js";

const MOST_REREAD = 50_000_000;

/** A call, and what all its steps share. */
export interface Whole {
  readonly call: Fields;
  readonly ignoreCase: boolean;
  /** The path and URL arguments. An `undefined` is a URL that cannot be read. */
  paths: Place[];
  targets: (Target | undefined)[];
  /** The workspace, and the first few folders that `cwd` arguments name. */
  folders: string[];
  scripts: CommandArgument[];
  steps: Step[];
  reread: number;
  isPastLimit: boolean;
  /** What has been worked out for all steps, so that a long call takes linear time. */
  memory?: Map<unknown, unknown>;
  signatures: string[] | undefined;
}

export interface CommandArgument {
  /** The top-level argument that it is under, and the nearest one. */
  readonly key: string;
  readonly name: string;
  readonly text: string;
  /** Where the command came already split. */
  readonly words: string[] | undefined;
  /** What it runs, each name with a `|` after it. */
  programs: string;
  /** Those of two commands or more. */
  pipelines: Simple[][];
}

/** One thing that a call would do: at most one command, one path and one target. */
export interface Step {
  readonly call: Fields;
  readonly tool: string;
  readonly whole: Whole;
  /** The top-level argument that the command came from. */
  readonly key: string | undefined;
  /** A transparent launcher counts only if a guard that is a command rule is the first to match. */
  readonly isTransparent: boolean;
  /** `write` for an output redirection, which the rules for that tool judge too. */
  role: string;
  /**
   * `fetch` is a plain `curl` or `wget`, and `none` may be no shell command at all. `unsure` is a
   * write whose path may be another than it looks.
   */
  kind: "none" | "command" | "fetch" | "opaque" | "unsure";
  command: Simple | undefined;
  /** What allow rules see: the command word, the other words, and the texts for `params`. */
  names: string[];
  tokens: string[];
  texts: string[];
  /** What deny and ask rules see: the same, in more spellings. */
  seenNames: string[];
  seenTokens: string[];
  seenTexts: string[];
  /** The words that may name files, the folders that they may be in, and the paths that makes. */
  files: string[];
  folders: string[];
  operands: string[] | undefined;
  paths: Place;
  targets: Target[];
}

export function wholeOf(call: unknown, ignoreCase: boolean): Whole {
  return {
    call: isObject(call) ? call : {},
    ignoreCase,
    paths: NONE,
    targets: NONE,
    folders: ["."],
    scripts: NONE,
    steps: NONE,
    reread: 0,
    isPastLimit: false,
    signatures: undefined,
  };
}

export function newStep(whole: Whole, key?: string, isTransparent = false): Step {
  return {
    call: whole.call,
    tool: stringOr(whole.call["tool"], ""),
    whole,
    key,
    isTransparent,
    role: "",
    kind: "none",
    command: undefined,
    names: NONE,
    tokens: NONE,
    texts: NONE,
    seenNames: NONE,
    seenTokens: NONE,
    seenTexts: NONE,
    files: NONE,
    operands: undefined,
    paths: NONE,
    targets: NONE,
    folders: NONE,
  };
}

/** Counts text that is read once more, and says whether there is room for it and another step. */
export function hasRoom(whole: Whole, length: number): boolean {
  const fits = (whole.reread += length) <= MOST_REREAD && whole.steps.length < MOST_STEPS;
  whole.isPastLimit ||= !fits;
  return fits;
}

/** Adds the step once for each path with each target. */
export function addSteps(step: Step, paths: Place[], targets: Whole["targets"]): void {
  const { whole } = step;
  for (let path = 0; path < (paths.length || 1); path++) {
    for (let url = 0; url < (targets.length || 1); url++) {
      if (!hasRoom(whole, path + url ? (step.seenTexts[0]?.length ?? 0) : 0)) return;
      const target = targets.length > 0 && targets[url];
      if (path + url) step = { ...step };
      step.paths = paths.length > 0 ? (paths[path] as Place) : NONE;
      step.targets = target ? [target] : NONE;
      whole.steps = append(whole.steps, step);
    }
  }
}
