import type { PathStart } from "../../../templates/hardened/glob-forms.js";
import type { PathSource } from "../../../templates/hardened/places.js";
import type { Condition } from "../../ir/condition.js";
import { all, any, NEVER, not } from "../../ir/logic.js";
import { forOperands, startOf, withFolders } from "../../policy/hardened.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import { pathTest } from "../patterns.js";
import { isOneOf, pathViews } from "./views.js";

/** Whether a guard's patterns match a path as it is written. */
export function guardedPath(source: PathSource, written: string[], policy: RulePolicy): Condition {
  const mode = policy.patternMode;
  const { may } = pathViews(policy);
  const test = (pattern: string) => pathTest(pattern, policy);
  const patterns = written.flatMap((pattern) => withFolders(plainly(pattern, mode), mode));
  const absolute = patterns.filter((pattern) => startOf(pattern, mode) === "absolute");
  const others = patterns.filter((pattern) => startOf(pattern, mode) !== "absolute");
  const relative = source === "argument" ? others : others.flatMap((p) => forOperands(p, mode));
  const meaning = any([
    may.match({ name: "mayPaths", key: source }, relative, test),
    may.match({ name: "mayAbsolutePaths", key: source }, absolute, test),
  ]);
  return isGlobList(written, policy)
    ? { kind: "pathMayMatch", source, patterns: written, meaning }
    : meaning;
}

/** Whether an allow rule's patterns match all that a path can be. */
export function allowedPath(
  source: "argument" | "subject",
  written: string[],
  policy: RulePolicy,
): Condition {
  const mode = policy.patternMode;
  const { match } = pathViews(policy).must;
  const test = (pattern: string) => pathTest(pattern, policy);
  const patterns =
    source === "argument" ? written : written.flatMap((p) => withFolders(plainly(p, mode), mode));
  const startingAt = (isStart: (start: PathStart) => boolean) =>
    patterns
      .filter((pattern) => isStart(startOf(pattern, mode)))
      .flatMap((pattern) => (source === "argument" ? pattern : forOperands(pattern, mode)));
  const outside = (pattern: string) =>
    all([test(pattern), not(climbsPast(Number(startOf(pattern, mode))))]);
  const meaning = any([
    match(
      { name: "insidePaths", key: source },
      startingAt((start) => start === 0),
      test,
    ),
    match(
      { name: "outsidePaths", key: source },
      startingAt((start) => start !== 0 && start !== "absolute"),
      outside,
    ),
    match(
      { name: "absolutePaths", key: source },
      startingAt((start) => start === "absolute"),
      test,
    ),
  ]);
  return isGlobList(written, policy)
    ? { kind: "pathMustMatch", source, patterns: written, meaning }
    : meaning;
}

function isGlobList(patterns: string[], { patternMode }: RulePolicy): boolean {
  return patternMode === "glob" && patterns.length > 0;
}

/** `.[b]ak` is reached by fewer wildcards than `.bak`, but matches the same, and that is the simpler test. */
function plainly(pattern: string, mode: RulePolicy["patternMode"]): string {
  // At its start, a plain letter could make a pattern absolute.
  if (mode === "regex" || pattern.startsWith("[")) return pattern;
  return pattern.replace(/\\[^]|\[([a-z-])\]|\[[^\]]*\]/g, (part, only?: string) => only ?? part);
}

/** A resolved path has its `..` at the start, so one more than the pattern spells met a wildcard. */
function climbsPast(levels: number): Condition {
  const text = `${"../".repeat(levels)}..`;
  return any([
    { kind: "equals", text },
    { kind: "prefix", text: `${text}/` },
  ]);
}

/** Whether the patterns match all that the subject's wildcards can name. A regex never does. */
export function coveredWildcards(patterns: string[], policy: RulePolicy): Condition {
  if (!isGlobList(patterns, policy)) return NEVER;
  return all([isOneOf({ name: "breadth" }, "wildcards"), { kind: "coversWildcards", patterns }]);
}

/** Whether a word with wildcards, or a whole folder, may reach the patterns. */
export function reachedPath(patterns: string[], policy: RulePolicy): Condition {
  if (!isGlobList(patterns, policy)) return NEVER;
  const isAnchored = (pattern: string) => !pattern.startsWith("**");
  const breadths = patterns.some(isAnchored) ? ["wildcards", "folder"] : ["wildcards"];
  return all([isOneOf({ name: "breadth" }, ...breadths), { kind: "mayReach", patterns }]);
}
