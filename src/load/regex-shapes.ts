import { RegExpParser, visitRegExpAST, type AST } from "@eslint-community/regexpp";
import { PatternError } from "../policy/pattern-error.js";

export class UnsafeRegexError extends PatternError {}

/** @throws PatternError for a malformed regex, and for the two shapes that upstream refuses. */
export function parseRegex(source: string): AST.Pattern {
  const pattern = parsed(source);
  visitRegExpAST(pattern, {
    onQuantifierEnter({ max, element, raw }) {
      if (max !== Infinity || !("alternatives" in element)) return;
      if (holdsUnbounded(element)) throw new UnsafeRegexError(`\`${raw}\` repeats a repetition`);
      if (hasPrefixBranches(element.alternatives)) {
        throw new UnsafeRegexError(`\`${raw}\` repeats branches of which one starts with another`);
      }
    },
  });
  return pattern;
}

function parsed(source: string): AST.Pattern {
  try {
    // The oldest syntax that a module may meet, whichever Node compiles it.
    const parser = new RegExpParser({ ecmaVersion: 2022 });
    return parser.parsePattern(source, 0, source.length, { unicode: true });
  } catch (error) {
    throw new PatternError((error as Error).message.replace(/^[^]*: /, "").toLowerCase());
  }
}

function holdsUnbounded(group: AST.Node): boolean {
  const limits: number[] = [];
  visitRegExpAST(group, { onQuantifierEnter: ({ max }) => limits.push(max) });
  return limits.includes(Infinity);
}

function hasPrefixBranches(alternatives: AST.Alternative[]): boolean {
  const literals = alternatives.flatMap(({ elements }) => {
    const codes = elements.flatMap((part) => (part.type === "Character" ? [part.value] : []));
    return codes.length > 0 && codes.length === elements.length
      ? String.fromCodePoint(...codes)
      : [];
  });
  return literals.sort().some((text, at) => literals[at + 1]?.startsWith(text));
}
