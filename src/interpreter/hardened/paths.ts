// Path patterns against one path.
import type { Effect } from "../../../templates/effects/reading.js";
import { forOperands, startOf, withFolders } from "../../policy/hardened.js";
import { once } from "../../policy/once.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import { someMatch } from "../match.js";
import { guardsIgnoreCase, matcherFor, type StepOfCall } from "./step.js";

/** Where a path lies, seen from a folder: so many levels up, and then down by these names. */
export function routeTo(
  path: string,
  folder: string,
  { reading }: StepOfCall,
  policy: RulePolicy,
): { ups: number; names: string[] } | undefined {
  const fold = (name = "") =>
    policy.caseInsensitivePaths || reading.site.isWindows ? name.toLowerCase() : name;
  const [to, from] = [path.split("/"), folder.split("/")];
  const parting = from.findIndex((name, at) => at >= to.length || fold(name) !== fold(to[at]));
  const shared = parting < 0 ? from.length : parting;
  return shared === 0 ? undefined : { ups: from.length - shared, names: to.slice(shared) };
}

/** The path from the project's folder, if there is one. */
export function relativePath(
  { path = "", origin, site }: Effect,
  step: StepOfCall,
  policy: RulePolicy,
): { text: string; ups: number } | undefined {
  const route = routeTo(path, (site ?? step.reading.site).root, step, policy);
  if (!route) return undefined;
  const text = [...Array<string>(route.ups).fill(".."), ...route.names].join("/");
  return { text: text || (origin === "folder" ? "" : "."), ups: route.ups };
}

export function shownPath(effect: Effect, step: StepOfCall, policy: RulePolicy): string {
  const relative = relativePath(effect, step, policy);
  return relative?.ups === 0 ? relative.text || "." : effect.path || "/";
}

function absolutePaths(
  { path = "", site }: Effect,
  step: StepOfCall,
  policy: RulePolicy,
): string[] {
  const { home } = site ?? step.reading.site;
  const route = home === undefined ? undefined : routeTo(path, home, step, policy);
  return [
    path || "/",
    ...(/^.:/.test(path) ? [path.replace(/^./, (drive) => drive.toLowerCase())] : []),
    ...(route?.ups === 0 ? [["~", ...route.names].join("/")] : []),
  ];
}

function pathMatcher(isCaseless: boolean, policy: RulePolicy) {
  return matcherFor(policy.patternMode, isCaseless, {
    isPath: true,
    ignoreCase: policy.caseInsensitivePaths,
  });
}

/** With `isSubject`, a leading `**` + `/` stands for whole folders. */
export function guardsPath(
  patterns: string[],
  effect: Effect,
  isSubject: boolean,
  step: StepOfCall,
  policy: RulePolicy,
): boolean {
  if (effect.path === undefined || patterns.length === 0) return false;
  const { site } = step.reading;
  const matches = pathMatcher(guardsIgnoreCase(step.reading), policy);
  const usualHome = site.isCaseless ? new RegExp(USUAL_HOME, "i") : USUAL_HOME;
  const absolute = [
    ...absolutePaths(effect, step, policy),
    ...(site.home === undefined ? [effect.path.replace(usualHome, "~") || "/"] : []),
  ];
  const relative = relativePath(effect, step, policy);
  const others = [
    ...(relative ? [relative.text] : []),
    ...(relative?.ups === 0 ? [] : [effect.path || "/"]),
  ];
  const forms = GUARDED_FORMS[policy.patternMode](patterns);
  const meets = (some: string[], paths: string[]) =>
    some.length > 0 && someMatch(some, paths, matches);
  return (
    meets(forms.absolute, absolute) || meets(isSubject ? forms.ofSubjects : forms.others, others)
  );
}

const USUAL_HOME = /^(\/home\/[^/]+|\/Users\/[^/]+|\/root|C:\/Users\/[^/]+)(?=\/|$)/;

const guardedForms = (mode: RulePolicy["patternMode"]) =>
  once((written: string[]) => {
    const patterns = written.flatMap((pattern) => withFolders(pattern, mode));
    const others = patterns.filter((pattern) => startOf(pattern, mode) !== "absolute");
    return {
      absolute: patterns.filter((pattern) => startOf(pattern, mode) === "absolute"),
      others,
      ofSubjects: others.flatMap((pattern) => forOperands(pattern, mode)),
    };
  });

const GUARDED_FORMS = { glob: guardedForms("glob"), regex: guardedForms("regex") };

/** An allow rule reaches outside the project only with a pattern that says so. */
export function allowsPath(
  written: string[],
  effect: Effect,
  isSubject: boolean,
  step: StepOfCall,
  policy: RulePolicy,
): boolean {
  if (effect.path === undefined) return false;
  const mode = policy.patternMode;
  const matches = pathMatcher(step.reading.site.isWindows, policy);
  const relative = relativePath(effect, step, policy);
  const patterns = isSubject ? written.flatMap((pattern) => withFolders(pattern, mode)) : written;
  return patterns.some((pattern) => {
    const start = startOf(pattern, mode);
    const forms = isSubject ? forOperands(pattern, mode) : [pattern];
    if (start === "absolute") {
      return (
        effect.path?.split("/")[1] !== ".." &&
        someMatch(forms, absolutePaths(effect, step, policy), matches)
      );
    }
    const isInReach =
      !!relative && (start === 0 ? relative.ups === 0 : relative.ups > 0 && relative.ups <= start);
    return isInReach && someMatch(forms, [relative.text], matches);
  });
}
