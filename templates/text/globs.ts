/** A star, as the characters that it may cross. */
export type Star = (code: number) => boolean;

export function restOfLine(code: number): boolean {
  return code !== 0x0a && code !== 0x0d && code !== 0x2028 && code !== 0x2029;
}

export function restOfSegment(code: number): boolean {
  return code !== 0x2f;
}

export function anyText(): boolean {
  return true;
}

/** Stars stop at line breaks, so most globs match no text that has one. */
export function isOneLine(text: string): boolean {
  return !/[\n\r\u2028\u2029]/.test(text);
}

/** Matches texts, sticky regexes and stars in a row, in linear time: no star tries a place twice. */
export function matchesGlob(text: string, parts: readonly (string | RegExp | Star)[]): boolean {
  const reached = parts.map(() => -1);
  const matchesFrom = (index: number, at: number): boolean => {
    const part = parts[index];
    if (part === undefined) return at === text.length;
    if (typeof part === "string") {
      return text.startsWith(part, at) && matchesFrom(index + 1, at + part.length);
    }
    if (typeof part === "object") {
      part.lastIndex = at;
      return part.test(text) && matchesFrom(index + 1, part.lastIndex);
    }
    while (at > (reached[index] ?? -1)) {
      reached[index] = at;
      if (matchesFrom(index + 1, at)) return true;
      const code = text.codePointAt(at);
      if (code === undefined || !part(code)) break;
      at += code > 0xffff ? 2 : 1;
    }
    return false;
  };
  return matchesFrom(0, 0);
}
