export interface GlobOptions {
  /** In a path, `*` and `?` stop at a `/` and not at a line break. */
  isPath?: boolean;
  ignoreCase?: boolean;
  /** In hardened mode no wildcard stops at a line break. */
  crossesLines?: boolean;
}

/** Keeps the set of places that the glob can have reached, so that no input makes it backtrack. */
export function globMatches(glob: string, text: string, options: GlobOptions = {}): boolean {
  const chars = Array.from(text);
  let reached = [0];
  for (const [token] of glob.matchAll(/\*\*+\/?|\[[^\]]*\]|\\?[^]/gu)) {
    const accepts = characterTest(token, options);
    const passes = (at: number) => at < chars.length && accepts(chars[at] ?? "");
    if (token.startsWith("*")) {
      const places = new Set(reached);
      for (const at of places) if (passes(at)) places.add(at + 1);
      reached = [...places];
    } else reached = reached.filter(passes).map((at) => at + 1);
    if (reached.length === 0) return false;
  }
  return reached.includes(chars.length);
}

function characterTest(token: string, options: GlobOptions): (char: string) => boolean {
  const isWildcard = token === "?" || token.startsWith("*");
  if (isWildcard && options.isPath && token.length === 1) return (char) => char !== "/";
  if (isWildcard)
    return (char) => options.crossesLines === true || !"\n\r\u2028\u2029".includes(char);

  const literal = token.replace(/^\\/, "");
  if (!token.startsWith("[") && !options.ignoreCase) return (char) => char === literal;
  const source = token.startsWith("[") ? classSource(token.slice(1, -1)) : escaped(literal);
  const regex = new RegExp(source, options.ignoreCase ? "iu" : "u");
  return (char) => regex.test(char);
}

function classSource(body: string): string {
  const members = body
    .replace(/^[!^]/, "")
    .replace(/([^])(?:-([^]))?/gu, (_, first: string, last?: string) =>
      last === undefined ? escaped(first) : `${escaped(first)}-${escaped(last)}`,
    );
  return /^[!^]/.test(body) ? `[^${members}]` : `[${members}]`;
}

function escaped(char: string): string {
  return `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`;
}
