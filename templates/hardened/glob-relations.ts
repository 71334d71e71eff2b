// How two globs relate: a rule's pattern, and a word with wildcards.

/** A character, or a wildcard. A wildcard's name is longer than any character. */
export type GlobToken = string;

const ONE_CHARACTER = "<?>";
const CHARACTER_CLASS = "<[]>";
const WITHIN_NAME = "<*>";
const ACROSS_FOLDERS = "<**>";

/** In a rule's pattern `\` escapes, and `**` takes the `/` after it. */
export function tokensOfPattern(pattern: string): GlobToken[] {
  const written = pattern.match(/\*\*+\/?|\[[^\]]*\]|\\?[^]/gu) ?? [];
  return written.map((token) => (token.startsWith("\\") ? token.slice(1) : globTokenOf(token)));
}

export function tokensOfWord(word: string): GlobToken[] {
  return (word.match(/\*\*+|\[[^[\]/]+\]|[^]/gu) ?? []).map(globTokenOf);
}

export function tokensOfLiteral(text: string): GlobToken[] {
  return Array.from(text);
}

function globTokenOf(written: string): GlobToken {
  if (written.startsWith("**")) return ACROSS_FOLDERS;
  if (written === "*") return WITHIN_NAME;
  if (written === "?") return ONE_CHARACTER;
  return written.length > 2 ? CHARACTER_CLASS : written;
}

export function isWildcardToken(token: GlobToken): boolean {
  return token.length > 2;
}

function isRun(token: GlobToken | undefined): boolean {
  return token === WITHIN_NAME || token === ACROSS_FOLDERS;
}

/** Where in the pattern one token of the word can lead from a place. */
type Advance = (pattern: readonly GlobToken[], place: number, token: GlobToken) => number[];

/** Keeps every place in the pattern that the word so far can reach, so that nothing is tried twice. */
function canAlign(
  pattern: readonly GlobToken[],
  word: readonly GlobToken[],
  advance: Advance,
): boolean {
  let places = withEmptyRuns(pattern, new Set([0]));
  for (const token of word) {
    if (places.size === 0) return false;
    const reached = new Set<number>();
    for (const place of places)
      for (const next of advance(pattern, place, token)) reached.add(next);
    places = withEmptyRuns(pattern, reached);
  }
  return places.has(pattern.length);
}

function withEmptyRuns(pattern: readonly GlobToken[], places: Set<number>): Set<number> {
  for (const place of places) if (isRun(pattern[place])) places.add(place + 1);
  return places;
}

/** Whether some text matches both. A class is taken for any one character. */
export function globsOverlap(pattern: readonly GlobToken[], word: readonly GlobToken[]): boolean {
  return canAlign(pattern, word, advanceToOverlap);
}

/** The same, with each of the word's literal characters on one of the pattern's. */
export function globsShareLiterals(
  pattern: readonly GlobToken[],
  word: readonly GlobToken[],
): boolean {
  return canAlign(pattern, word, (_, place, token) => {
    if (isWildcardToken(token)) return advanceToOverlap(pattern, place, token);
    return pattern[place] === token ? [place + 1] : [];
  });
}

function advanceToOverlap(
  pattern: readonly GlobToken[],
  place: number,
  token: GlobToken,
): number[] {
  if (isRun(token)) {
    const slash = token === WITHIN_NAME ? pattern.indexOf("/", place) : -1;
    const last = slash < 0 ? pattern.length : slash;
    return Array.from({ length: last - place + 1 }, (_, offset) => place + offset);
  }
  const own = pattern[place];
  if (own === undefined) return [];
  if (own === ACROSS_FOLDERS) return [place];
  if (own === "/" || token === "/") return own === token ? [place + 1] : [];
  if (own === WITHIN_NAME) return [place];
  return own === token || isWildcardToken(own) || isWildcardToken(token) ? [place + 1] : [];
}

/** Whether the pattern matches all that the word does. Its classes are taken to match nothing. */
export function globCovers(pattern: readonly GlobToken[], word: readonly GlobToken[]): boolean {
  return canAlign(pattern, word, (_, place, token) => {
    const own = pattern[place];
    if (own === ACROSS_FOLDERS) return [place];
    const isInName = token !== "/" && token !== ACROSS_FOLDERS;
    if (own === WITHIN_NAME) return isInName ? [place] : [];
    if (own === ONE_CHARACTER) return isInName && !isRun(token) ? [place + 1] : [];
    return own === token && !isWildcardToken(token) ? [place + 1] : [];
  });
}
