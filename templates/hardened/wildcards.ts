// Path patterns against a subject that stands for many paths: a word with wildcards, or a whole folder.
import { globCovers, globsOverlap, globsShareLiterals, isWildcardToken } from "./glob-relations.js";
import {
  tokensOfLiteral,
  tokensOfPattern,
  tokensOfWord,
  type GlobToken,
} from "./glob-relations.js";
import {
  groupsOf,
  lastNamesOf,
  tokensOfGlob,
  type GlobGroup,
  type LastNames,
  type PathGlobs,
} from "./path-globs.js";
import { placeOf } from "./places.js";
import { breadthOf, caselessPathsOf, type StepFacts, type Place } from "./step.js";

const USUAL_HOMES = ["~", "/home/*", "/Users/*", "/root", "C:/Users/*"];

/** Whether one of the paths that the subject stands for may match one of a guard's patterns. */
export function mayReach(step: StepFacts, patterns: PathGlobs): boolean {
  const place = breadthOf(step) ? placeOf(step, "subject") : undefined;
  if (!place) return false;
  const isCaseless = step.ignoresPathCase || caselessPathsOf(step) !== "";
  return groupsOf(patterns, isCaseless).some((group) =>
    mayReachGroup(place, group, foldingOf(isCaseless)),
  );
}

function mayReachGroup(place: Place, group: GlobGroup, fold: (text: string) => string): boolean {
  const { start, climbs, globs } = group;
  const { hasWildcards } = place.effect;
  if (start === "anywhere") {
    const segments = hasWildcards ? fold(place.relative).split("/") : undefined;
    return !!segments && globs.some((glob) => mayReachName(lastNamesOf(glob), segments));
  }
  if (climbs > 0 && place.isInside) return false;

  const path = fold(place.effect.path ?? "");
  const overlaps = (pattern: readonly GlobToken[], from = 0) =>
    wordsFor(path.slice(from), place).some((word) => globsOverlap(pattern, word));
  const known = hasWildcards ? (/^[^*?[]*/.exec(path)?.[0] ?? "") : path;
  if (start === "home" && place.site.home === undefined) {
    const homes = USUAL_HOMES.map(fold).filter((home) => startAlike(known, home.replace("*", "")));
    return globs.some(({ rest }) => homes.some((home) => overlaps(tokensOfPattern(home + rest))));
  }
  const folder = fold(folderOfGroup(group, place));
  if (!startAlike(known, folder)) return false;
  const below = known.slice(folder.length);
  // The start that both are known to have need not be aligned.
  const shared = known.length < folder.length ? 0 : folder.length;
  const unshared = tokensOfLiteral(folder.slice(shared));
  return globs.some(
    (glob) =>
      startAlike(below, glob.literal) && overlaps(unshared.concat(tokensOfGlob(glob)), shared),
  );
}

/** Whether one is the start of the other. */
function startAlike(one: string, other: string): boolean {
  const length = Math.min(one.length, other.length);
  for (let at = 0; at < length; at++) if (one[at] !== other[at]) return false;
  return true;
}

function foldingOf(isCaseless: boolean): (text: string) => string {
  return isCaseless ? lowerCased : unfolded;
}

function lowerCased(text: string): string {
  return text.toLowerCase();
}

function unfolded(text: string): string {
  return text;
}

function folderOfGroup({ start, climbs }: GlobGroup, { site }: Place): string {
  const { root, home = "~" } = site;
  if (start === "absolute") return "";
  if (start === "home") return home;
  return climbs === 0 ? root : root.split("/").slice(0, -climbs).join("/");
}

/** The subject itself if it has wildcards, and all that is under it if it is a whole folder. */
function wordsFor(path: string, { effect }: Place): GlobToken[][] {
  // `**/` may stand for no folder at all.
  const word = effect.hasWildcards
    ? tokensOfWord(path.replaceAll("**/", "**"))
    : tokensOfLiteral(path);
  const words = effect.hasWildcards ? [word] : [];
  return effect.isRecursive ? [...words, word.concat(tokensOfWord("/**"))] : words;
}

/**
 * Nearly any word could name something that a `**` pattern matches, so the word must spell part of
 * the pattern's last names: `.e*` reaches `**` + `/.env`, and `*` and `test_*` do not.
 */
function mayReachName(lastNames: LastNames, segments: readonly string[]): boolean {
  const { text, tokens, count, hasFolderEnd } = lastNames;
  const last = segments.length - count;
  for (let at = hasFolderEnd ? 0 : Math.max(last, 0); at <= last; at++) {
    const names = count === 1 ? (segments[at] ?? "") : segments.slice(at, at + count).join("/");
    if (!mayLieOn(names, text) || !/[*?[]/.test(names)) continue;
    const word = tokensOfWord(names);
    const hasLiteral = word.some((token) => token !== "/" && !isWildcardToken(token));
    if (hasLiteral && word.some(isWildcardToken) && globsShareLiterals(tokens, word)) return true;
  }
  return false;
}

/** A quick way to rule most words out: its characters, up to any class, must come in that order. */
function mayLieOn(word: string, pattern: string): boolean {
  let from = 0;
  for (const character of word) {
    if (character === "[") return true;
    if (character === "*" || character === "?") continue;
    from = pattern.indexOf(character, from) + 1;
    if (from === 0) return false;
  }
  return true;
}

/** Whether one of an allow rule's patterns matches all that a word with wildcards can name. */
export function coversWildcards(step: StepFacts, patterns: PathGlobs): boolean {
  const place =
    step.effect?.hasWildcards && step.effect.isCertain ? placeOf(step, "subject") : undefined;
  if (!place) return false;
  const isCaseless = step.ignoresPathCase || step.reading.site.isWindows;
  const fold = foldingOf(isCaseless);
  const path = fold(place.absolute);
  return groupsOf(patterns, isCaseless).some((group) => {
    const { start, climbs, globs } = group;
    if (start !== "home" && start !== "absolute" && (climbs === 0) !== place.isInside) return false;
    const folder = fold(folderOfGroup(group, place));
    const below = path.slice(folder.length);
    if (!path.startsWith(folder) || /^\/\.\.(?![^/])/.test(below)) return false;
    return globs.some(({ rest, literal, isFolder }) => {
      if (isFolder) return false;
      if (rest === "/**") return below.startsWith("/");
      if (!below.startsWith(start === "anywhere" ? "" : literal) || !mayEndAlike(below, rest))
        return false;
      // A leading `**/` stands for whole folders, so it keeps the `/` after it.
      const tokens = tokensOfPattern(
        start === "anywhere" ? rest.replace(/^\/\*\*+\//, "**\\/") : rest,
      );
      return [below, below.replaceAll("/**/", "/")].every((form) =>
        globCovers(tokens, tokensOfWord(form)),
      );
    });
  });
}

/** A quick way to rule most patterns out: one that ends in plain characters covers only a word that does. */
function mayEndAlike(word: string, pattern: string): boolean {
  return word.endsWith(/[^*?\]\\/]*$/.exec(pattern.slice(-20))?.[0] ?? "");
}
