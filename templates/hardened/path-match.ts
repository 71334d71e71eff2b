// A rule's path globs against one path. A glob is taken apart only once a path has one of its texts.
import { distinctValues, findTexts, textIndex, type TextIndex } from "../tables/text-index.js";
import { matchesGlob, type GlobParts } from "../text/globs.js";
import { partsOfPathGlob } from "../text/path-glob.js";
import { NONE } from "../values.js";
import {
  globsForOperands,
  globWithFolder,
  startOfGlob,
  textsOfGlob,
  type PathStart,
} from "./glob-forms.js";
import type { PathGlobs } from "./path-globs.js";
import {
  absolutePathsOf,
  insidePathsOf,
  mayAbsolutePathsOf,
  mayPathsOf,
  outsidePathsOf,
  placeOf,
} from "./places.js";
import { caselessPathsOf, type Place, type StepFacts } from "./step.js";

/** Globs by their texts: those that start in the project or above it, and the others. */
export type GlobIndexes = Readonly<
  Record<"relative" | "absolute", TextIndex<ListedGlob> | undefined>
>;

/** A glob as it is written, and those that it stands for. */
interface ListedGlob {
  readonly written: string;
  /** On a path argument, for an allow and for a guard; and on any other path. */
  alone: readonly GlobForm[] | undefined;
  withFolder: readonly GlobForm[] | undefined;
  forOperands: readonly GlobForm[] | undefined;
}

interface GlobForm {
  readonly glob: string;
  readonly start: PathStart;
  asWritten: GlobParts | undefined;
  inAnyCase: GlobParts | undefined;
}

/** Whether a guard's globs match any form of the path. */
export function pathMayMatch(step: StepFacts, source: string, globs: PathGlobs): boolean {
  const isCaseless = caselessPathsOf(step) !== "";
  for (const listed of candidatesAmong(globs, step, source)) {
    for (const form of source === "argument" ? formsWithFolder(listed) : formsForOperands(listed)) {
      const paths = (form.start === "absolute" ? mayAbsolutePathsOf : mayPathsOf)(step, source);
      for (const path of paths) if (matchesForm(path, form, step, isCaseless)) return true;
    }
  }
  return false;
}

/** Whether an allow rule's globs match all that the path can be. Only one that says so reaches outside the project. */
export function pathMustMatch(step: StepFacts, source: string, globs: PathGlobs): boolean {
  const isCaseless = caselessPathsOf(step) === "all";
  for (const listed of candidatesAmong(globs, step, source)) {
    for (const form of source === "argument" ? formsAlone(listed) : formsForOperands(listed)) {
      for (const path of surePathsFrom(form.start, step, source))
        if (matchesForm(path, form, step, isCaseless)) return true;
    }
  }
  return false;
}

function surePathsFrom(start: PathStart, step: StepFacts, source: string): readonly string[] {
  if (start === "absolute") return absolutePathsOf(step, source);
  if (start === 0) return insidePathsOf(step, source);
  // A resolved path has its `..` at the start, so one more than the glob spells would meet a wildcard.
  const tooFar = "../".repeat(start + 1);
  return outsidePathsOf(step, source).filter((path) => !`${path}/`.startsWith(tooFar));
}

/** As written counts too where a disk ignores letter case, since `[!a-z]` matches less without it. */
function matchesForm(path: string, form: GlobForm, step: StepFacts, isCaseless: boolean): boolean {
  const { ignoresPathCase } = step;
  return (
    (!ignoresPathCase &&
      matchesGlob(path, (form.asWritten ??= partsOfPathGlob(form.glob, false)))) ||
    ((ignoresPathCase || isCaseless) &&
      matchesGlob(path, (form.inAnyCase ??= partsOfPathGlob(form.glob, true))))
  );
}

function formsAlone(listed: ListedGlob): readonly GlobForm[] {
  return (listed.alone ??= [globForm(listed.written, listed.written)]);
}

function formsWithFolder(listed: ListedGlob): readonly GlobForm[] {
  return (listed.withFolder ??= globWithFolder(listed.written).map((one) => globForm(one, one)));
}

function formsForOperands(listed: ListedGlob): readonly GlobForm[] {
  return (listed.forOperands ??= globWithFolder(listed.written).flatMap((whole) =>
    globsForOperands(whole).map((glob) => globForm(glob, whole)),
  ));
}

function globForm(glob: string, whole: string): GlobForm {
  return { glob, start: startOfGlob(whole), asWritten: undefined, inAnyCase: undefined };
}

/** Leaves out only globs that cannot match. */
function candidatesAmong(globs: PathGlobs, step: StepFacts, source: string): readonly ListedGlob[] {
  const place = placeOf(step, source);
  if (!place) return NONE;
  const { relative, absolute } = (globs.byText ??= globIndexes(globs.written));
  const found: ListedGlob[][] = [];
  if (relative) findInPlace(relative, place, "relative", found);
  if (absolute) findInPlace(absolute, place, "absolute", found);
  return found.length > 1 ? distinctValues(found) : (found[0] ?? NONE);
}

/** The project's own folder is in no relative form of a path inside it. */
export function findInPlace<T>(
  index: TextIndex<T>,
  place: Place,
  form: keyof GlobIndexes,
  found: T[][],
): void {
  const from = form === "relative" && place.isInside ? place.site.root.length : 0;
  findTexts(index, place.absolute, found, from);
}

function globIndexes(globs: readonly string[]): GlobIndexes {
  const indexOf = (some: string[]) => (some.length > 0 ? globsByText(some) : undefined);
  return {
    relative: indexOf(globs.filter((glob) => startOfGlob(glob) !== "absolute")),
    absolute: indexOf(globs.filter((glob) => startOfGlob(glob) === "absolute")),
  };
}

/** Each glob is under the end of one of its texts: a long one, and one that few others are under. */
function globsByText(globs: readonly string[]): TextIndex<ListedGlob> {
  const uses = new Map<string, number>();
  const worthOf = (key: string) => key.length / (uses.get(key) ?? 1);
  const keys = globs.map((glob) => {
    let best = "";
    for (const text of textsOfGlob(glob)) {
      const key = text.length < 3 ? "" : text.slice(text.length < 6 ? -3 : -6);
      if (worthOf(key) > worthOf(best)) best = key;
    }
    uses.set(best, (uses.get(best) ?? 1) + 1);
    return best;
  });
  return textIndex(keys, globs.map(listedGlob));
}

function listedGlob(written: string): ListedGlob {
  return { written, alone: undefined, withFolder: undefined, forOperands: undefined };
}
