import { anyText, restOfSegment, type GlobParts } from "./globs.js";

/** A star, or all that lies between two. `**` takes the `/` after it. */
const PIECE_OF_GLOB = /\*\*+\/?|\*|(?:\[[^\]]*\]|\\[^]|[^*])+/gu;

/** A valid path glob of hardened mode, as `matchesGlob` takes it. */
export function partsOfPathGlob(glob: string, ignoresCase: boolean): GlobParts {
  return (glob.match(PIECE_OF_GLOB) ?? []).map((piece) => {
    if (piece.startsWith("*")) return piece === "*" ? restOfSegment : anyText;
    // Compared as a text, half a surrogate pair would match half of a character.
    const isPlain = !ignoresCase && !/[?[\ud800-\udfff]/.test(piece);
    if (isPlain) return piece.replace(/\\([^])/g, "$1");
    return new RegExp(
      piece.replace(/\[[^\]]*\]|\\?[^]/gu, sourceOfToken),
      ignoresCase ? "iuy" : "uy",
    );
  });
}

function sourceOfToken(token: string): string {
  if (token === "?") return "[^/]";
  if (!token.startsWith("[")) return codePointEscape(token.replace(/^\\/, ""));
  const isNegated = /^\[[!^]/.test(token);
  const ranges = token
    .slice(isNegated ? 2 : 1, -1)
    .replace(/([^])(?:-([^]))?/gu, (_, first: string, last?: string) =>
      [first, last ?? first].map(codePointEscape).join("-"),
    );
  return isNegated ? `[^${ranges}]` : `[${ranges}]`;
}

function codePointEscape(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}
