import { distinctValues, findLiterals, literalIndex, type LiteralIndex } from "./literal-index.js";

/** One of a long list of patterns. Any text that it matches has one of its keys. */
export interface Pattern {
  readonly keys: readonly string[];
  readonly matches: (text: string) => boolean;
}

export function patternIndex(patterns: readonly Pattern[]): LiteralIndex<Pattern> {
  return literalIndex(patterns, ({ keys }) => keys);
}

export function matchesPatternIn(text: string, index: LiteralIndex<Pattern>): boolean {
  const found: Pattern[][] = [];
  findLiterals(index, text, found);
  return found.length > 0 && distinctValues(found).some(({ matches }) => matches(text));
}
