import type { Target } from "../rules/targets.js";
import { MOST_STEPS, type Pipeline } from "../shell/reader.js";
import { append, NONE, stringOr, type Fields } from "../values.js";
import type { Command } from "./command.js";
import { rootOf, type Place } from "./places.js";

const MOST_REREAD = 50_000_000;

/** A call, and what all its steps share. */
export interface Whole {
  readonly call: Fields;
  readonly root: string;
  readonly ignoreCase: boolean;
  /** The path and URL arguments. An `undefined` is a URL that cannot be read. */
  places: Place[];
  targets: (Target | undefined)[];
  scripts: CommandString[];
  /** The programs of the whole call, and of each pipeline, in a row: `|curl|sh|`. */
  signatures: string[];
  steps: Step[];
  reread: number;
  isPastLimit: boolean;
  /** What has been worked out for all steps, so that a long call takes linear time. */
  memory: Map<unknown, unknown> | undefined;
}

export interface CommandString {
  /** The top-level argument that it is under. */
  readonly key: string;
  readonly text: string;
  pipelines: Pipeline[];
}

/** How a step came about. */
export interface Origin {
  readonly command: Command;
  /** The top-level argument that the command came from. */
  readonly key: string | undefined;
  /** The command words of the command's own pipeline, joined by `|`. */
  readonly pipeline: string[];
  /** The folders that the command may run in. */
  readonly folders: readonly string[];
  /** `write` for an output redirection, which the rules for that tool judge too. */
  readonly role: string;
  /** The path may be another than it looks, so no allow rule's `paths` match it. */
  readonly isUnsure: boolean;
  /** A transparent launcher counts only if a guard that is a command rule is the first to match. */
  readonly isTransparent: boolean;
}

/** One thing that a call would do: at most one command, one path and one target. */
export interface Step {
  readonly call: Fields;
  readonly tool: string;
  readonly whole: Whole;
  readonly origin: Origin;
  readonly command: Command;
  readonly place: Place | undefined;
  readonly targets: Target[];
  operands: string[] | undefined;
}

export function wholeOf(call: Fields, ignoreCase: boolean): Whole {
  return {
    call,
    root: rootOf(stringOr(call["cwd"], "/")),
    ignoreCase,
    places: NONE,
    targets: NONE,
    scripts: NONE,
    signatures: NONE,
    steps: NONE,
    reread: 0,
    isPastLimit: false,
    memory: undefined,
  };
}

/** Adds a step for each path argument with each target. */
export function addSteps(whole: Whole, origin: Origin): void {
  const own = origin.command.targets;
  const targets = own.length > 0 ? own.concat(whole.targets) : whole.targets;
  for (let path = 0; path < (whole.places.length || 1); path++) {
    const place = whole.places.length > 0 ? whole.places[path] : undefined;
    for (let url = 0; url < (targets.length || 1); url++) {
      if (!addStep(whole, origin, place, targets.length > 0 ? targets[url] : undefined)) return;
    }
  }
}

export function addStep(whole: Whole, origin: Origin, place?: Place, target?: Target): boolean {
  // A command is matched again for each of its paths and hosts.
  if (whole.steps.length > 0 && whole.steps.at(-1)?.origin === origin)
    whole.reread += origin.command.seen.texts[0]?.length ?? 0;
  if (whole.steps.length >= MOST_STEPS || whole.reread > MOST_REREAD) {
    whole.isPastLimit = true;
    return false;
  }
  const { call } = whole;
  const { command } = origin;
  const tool = stringOr(call["tool"], "");
  const targets = target ? [target] : NONE;
  const step = { call, tool, whole, origin, command, place, targets, operands: undefined };
  whole.steps = append(whole.steps, step);
  return true;
}
