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

export function someMatch(texts: readonly string[], regex: RegExp): boolean {
  for (let at = 0; at < texts.length; at++) if (regex.test(texts[at] as string)) return true;
  return false;
}

/** Matches two or more texts with anything between them. */
export function hasInOrder(text: string, parts: readonly string[]): boolean {
  let at = 0;
  return parts.every((part, index) => {
    const from = index < parts.length - 1 ? at : Math.max(at, text.length - part.length);
    const start = part ? text.indexOf(part, from) : from;
    at = start + part.length;
    return index ? start >= 0 : start === 0;
  });
}

export type GlobParts = readonly (string | RegExp | Star)[];

/** Matches texts, sticky regexes and stars in a row, in linear time: no star tries a place twice. */
export function matchesGlob(text: string, parts: GlobParts): boolean {
  const last = parts.at(-1);
  if (typeof last === "string" && !text.endsWith(last)) return false;
  return matchesFrom(text, 0, parts, 0, new Array<number>(parts.length));
}

/** `tried` has, for each star, the first place that it has not tried yet. */
function matchesFrom(
  text: string,
  at: number,
  parts: GlobParts,
  index: number,
  tried: number[],
): boolean {
  const part = parts[index++];
  if (part === undefined) return at === text.length;
  if (typeof part === "string") {
    return text.startsWith(part, at) && matchesFrom(text, at + part.length, parts, index, tried);
  }
  if (typeof part === "object") {
    part.lastIndex = at;
    return part.test(text) && matchesFrom(text, part.lastIndex, parts, index, tried);
  }
  const next = parts[index];
  if (next === undefined && part === anyText) return true;
  const wanted = typeof next === "string" ? next.charCodeAt(0) : next ? undefined : -1;
  while (at >= (tried[index - 1] ?? 0)) {
    tried[index - 1] = at + 1;
    const code = at < text.length ? text.charCodeAt(at) : -1;
    if ((wanted ?? code) === code && matchesFrom(text, at, parts, index, tried)) return true;
    if (code < 0 || !part(code)) break;
    at += code >= 0xd800 && (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }
  return false;
}
