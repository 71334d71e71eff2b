import { PatternError } from "./pattern-error.js";

/** A glob's syntax. What a star or `?` may cross depends on where the glob is used. */
export type GlobToken =
  | { kind: "text"; text: string }
  | { kind: "one" }
  | { kind: "class"; negated: boolean; ranges: CodePointRange[] }
  | { kind: "star" }
  /** Two or more stars. `slash` says that they took a following `/` with them. */
  | { kind: "globstar"; slash: boolean };

export type CodePointRange = [first: number, last: number];

const TOKEN = /\*\*+\/?|\[[^\]]*\]|\\[^]|[^*?[\]\\]+|[^]/gu;

/** @throws PatternError with the cause, for a malformed glob. */
export function parseGlob(glob: string): GlobToken[] {
  const tokens: GlobToken[] = [];
  for (const [written] of glob.matchAll(TOKEN)) {
    const token = readToken(written);
    const previous = tokens.at(-1);
    if (token.kind === "text" && previous?.kind === "text") previous.text += token.text;
    else tokens.push(token);
  }
  return tokens;
}

function readToken(written: string): GlobToken {
  if (written === "[") throw new PatternError("a `[` is never closed");
  if (written === "]") throw new PatternError("a `]` closes no `[`");
  if (written === "\\") throw new PatternError("it ends in a `\\` that escapes nothing");
  if (written === "?") return { kind: "one" };
  if (written === "*") return { kind: "star" };
  if (written.startsWith("*")) return { kind: "globstar", slash: written.endsWith("/") };
  if (written.startsWith("[")) return readClass(written.slice(1, -1));
  return { kind: "text", text: written.startsWith("\\") ? written.slice(1) : written };
}

function readClass(body: string): GlobToken {
  const negated = /^[!^]/.test(body);
  const members = negated ? body.slice(1) : body;
  if (members === "") throw new PatternError(`the class \`[${body}]\` is empty`);
  const ranges = [...members.matchAll(/([^])(?:-([^]))?/gu)].map(
    ([written, first = "", last = first]): CodePointRange => {
      const range: CodePointRange = [first.codePointAt(0) ?? 0, last.codePointAt(0) ?? 0];
      if (range[0] > range[1]) throw new PatternError(`the range \`${written}\` is reversed`);
      return range;
    },
  );
  return { kind: "class", negated, ranges };
}
