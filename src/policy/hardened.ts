import type { Step } from "../../templates/effects/reading.js";
import { kindOfKey } from "../../templates/rules/candidates.js";
import {
  globsForOperands,
  globWithFolder,
  startOfGlob,
  startOfText,
  type PathStart,
} from "../../templates/hardened/glob-forms.js";
import { once } from "./once.js";
import type { Match, Rule, RulePolicy } from "./rule-file.js";

// How hardened mode sorts rules and patterns, by the way that they are written.

export function isGuard({ action }: Rule): boolean {
  return action !== "allow";
}

export function isCommandKey(key: string): boolean {
  return kindOfKey(key) === "commands";
}

export function isCommandRule({ argv, params, context }: Match): boolean {
  return argv !== undefined || context.length > 0 || params.some(({ key }) => isCommandKey(key));
}

/** Only its `context` says which program it is about, and any file can be named `kubectl`. */
export function impliesProgram({ argv, params, context }: Match): boolean {
  const names = [...(argv?.command ?? []), ...(argv?.pipeline ?? [])];
  return context.length > 0 && names.length === 0 && !params.some(({ key }) => isCommandKey(key));
}

/** What an allow rule sees as the name of `./kubectl`, or of `LD_PRELOAD=a kubectl`. */
export const UNUSUAL_NAMES = ["*/*", "*\\\\*", "*=*"];

export function isCommandGuard(rule: Rule): boolean {
  return isGuard(rule) && isCommandRule(rule.match);
}

/** The steps that a guard is tried on. Were it tried on others, it could hide them from a later guard. */
export function sortsThatCount(match: Match): Step["sort"][] {
  return [
    "certain",
    ...(match.paths.length > 0 ? (["possible"] as const) : []),
    ...(isCommandRule(match) ? (["transparent"] as const) : []),
  ];
}

/** A query is a connection too. */
export function effectsMetBy({ effects }: Match): Match["effects"] {
  return effects.includes("connect") ? [...effects, "query"] : effects;
}

/** Whether the disk could change an answer. */
export function asksMachine({ rules }: RulePolicy): boolean {
  return rules.some(
    ({ match }) => match.paths.length + match.effects.length + match.context.length > 0,
  );
}

export function modeOf(rule: Rule, policy: RulePolicy): Mode {
  return rule.patternMode ?? policy.patternMode;
}

/** The policy as one of its rules reads it. */
export function asPolicyOf(rule: Rule, policy: RulePolicy): RulePolicy {
  const patternMode = modeOf(rule, policy);
  return patternMode === policy.patternMode ? policy : { ...policy, patternMode };
}

export const pathPatternsOf = once(({ paths, effects }: Match) => {
  const isNegated = (pattern: string) => effects.length > 0 && pattern.startsWith("!");
  return {
    wanted: paths.filter((pattern) => !isNegated(pattern)),
    unwanted: paths.filter(isNegated).map((pattern) => pattern.slice(1)),
  };
});

/** The dimensions that can be judged even when a command cannot be known. */
export function withoutCommand({ params, ...match }: Match): Match {
  const others = { ...match, context: [], params: params.filter(({ key }) => !isCommandKey(key)) };
  delete others.argv;
  return others;
}

/** Where no rule could tell one step from another, a call is not split. */
export function needsSteps({ hardened, rules }: RulePolicy): boolean {
  const mayMatchWrite = (tool: string) =>
    /^(?:write$|(?:w(?:r(?:i(?:te?)?)?)?)?[*?[\\])/.test(tool);
  const looksInside = ({ tools, params, paths, effects, context, argv, network }: Match) =>
    params.length + paths.length + effects.length + context.length > 0 ||
    !!argv ||
    !!network ||
    tools.some(mayMatchWrite);
  return hardened && rules.some(({ enabled, match }) => enabled && looksInside(match));
}

type Mode = RulePolicy["patternMode"];

/** Whether the pattern matches just one text. */
export function isLiteral(pattern: string, mode: Mode): boolean {
  if (mode === "glob") return !/[*?[]/.test(pattern.replace(/\\[^]/g, ""));
  return /^\^[^\\^$.*+?()[\]{}|]*\$$/.test(pattern.replace(/\\\W/g, ""));
}

/** Whether the pattern is about more than one command, as `*curl*|*sh*` is. */
export function hasSeparator(pattern: string, mode: Mode): boolean {
  return mode === "glob" ? /[|;&]/.test(pattern) : /[;&]|\\\||\[[^\]]*\|/.test(pattern);
}

/** A pattern for a command, with the program's name that it starts with in lower case. */
export function withLowerCaseName(pattern: string, mode: Mode): string {
  const name = mode === "glob" ? /^[\w./-]+/ : /^\^[\w./-]+/;
  return pattern.replace(name, (start) => start.toLowerCase());
}

/** The letters of a pattern such as `-rf`. */
export function clusterOf(pattern: string, mode: Mode): string[] | undefined {
  const letters = (mode === "glob" ? /^-([a-z]{1,3})$/i : /^\^-([a-z]{1,3})\$$/i).exec(
    pattern,
  )?.[1];
  return letters?.split("");
}

/** Where a path pattern starts. */
export function startOf(pattern: string, mode: Mode): PathStart {
  if (mode === "glob") return startOfGlob(pattern);
  const start = /^\^([^$]*)/.exec(pattern)?.[1] ?? "";
  return startOfText(start.replace(/\\([./])/g, "$1"));
}

/** A regex stands only for itself, here and below. */
export function withFolders(pattern: string, mode: Mode): string[] {
  return mode === "glob" ? globWithFolder(pattern) : [pattern];
}

export function forOperands(pattern: string, mode: Mode): string[] {
  return mode === "glob" ? globsForOperands(pattern) : [pattern];
}
