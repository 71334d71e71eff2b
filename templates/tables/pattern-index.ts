import {
  distinctValues,
  findTexts,
  keysAndItems,
  textIndex,
  type TextIndex,
} from "./text-index.js";

/** One of a long list of patterns. Any text that it matches has one of its keys. */
export interface Pattern {
  readonly keys: readonly string[];
  readonly matches: (text: string) => boolean;
}

export function patternIndex(patterns: readonly Pattern[]): TextIndex<Pattern> {
  return textIndex(...keysAndItems(patterns, ({ keys }) => keys));
}

export function matchesPatternIn(text: string, index: TextIndex<Pattern>): boolean {
  const found: Pattern[][] = [];
  findTexts(index, text, found);
  return found.length > 0 && distinctValues(found).some(({ matches }) => matches(text));
}
