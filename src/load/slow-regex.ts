import { createRequire } from "node:module";
import { visitRegExpAST, type AST } from "@eslint-community/regexpp";
import type * as Refa from "refa";
import type * as Scslre from "scslre";
import { parseRegex } from "./regex-shapes.js";

// Most runs judge no regex, so these libraries are loaded when first needed.
const load = createRequire(import.meta.url);

/** From this bound on, a repetition backtracks about as badly as one with none. */
const LARGE_BOUND = 10;
const MOST_BRANCHES = 50;

/** Whether matching can take exponential or cubic time in the text. Quadratic time is let pass. */
export function isSlowRegex(source: string): boolean {
  const { analyse } = load("scslre") as typeof Scslre;
  const reportsOn = (regex: string) => analyse({ source: regex, flags: "u" }).reports;
  const reports = reportsOn(source);
  // Each report costs one more pass over the text, and two multiply where one leads to the other.
  const ends = reports.map((one) => (one.type === "Trade" ? one.endQuant : one.quant));
  const isCubic = reports.some(
    (one, at) =>
      one.type === "Trade" && ends.some((end, of) => of !== at && end === one.startQuant),
  );
  const pattern = parseRegex(source);
  return (
    isCubic ||
    reportsOn(withoutBounds(pattern)).some(({ exponential }) => exponential) ||
    repeatsOverlappingBranches(pattern)
  );
}

function quantifiersIn(pattern: AST.Pattern): AST.Quantifier[] {
  const found: AST.Quantifier[] = [];
  visitRegExpAST(pattern, { onQuantifierEnter: (node) => found.push(node) });
  return found;
}

function isRepeated(node: AST.Node | null): boolean {
  return (
    !!node && ((node.type === "Quantifier" && node.max >= LARGE_BOUND) || isRepeated(node.parent))
  );
}

/** scslre looks only at repetitions with no bound, and would pass `(\w{1,20} ?)+`. */
function withoutBounds(pattern: AST.Pattern): string {
  return quantifiersIn(pattern)
    .filter((node) => node.max > 1 && node.max < Infinity && isRepeated(node))
    .filter(({ min, max }) => min < max || max >= LARGE_BOUND)
    .filter(({ min, max, element }) => min < max || "alternatives" in element)
    .sort((a, b) => b.end - a.end)
    .reduce(
      (text, { min, element, end }) =>
        text.slice(0, element.end) + (min === 0 ? "*" : "+") + text.slice(end),
      pattern.raw,
    );
}

/** Nor does it look at branches, as in `(\w|\d)+`, where one text can take either way each time. */
function repeatsOverlappingBranches(pattern: AST.Pattern): boolean {
  const { JS, NFA, isDisjointWith, TooManyNodesError } = load("refa") as typeof Refa;
  const parser = JS.Parser.fromLiteral({ source: pattern.raw, flags: "u" });
  const choices: AST.Alternative[][] = [];
  const collect = ({ alternatives, parent }: AST.Group | AST.CapturingGroup) => {
    if (isRepeated(parent) && alternatives.length > 1)
      choices.push(alternatives.slice(0, MOST_BRANCHES));
  };
  visitRegExpAST(parser.ast.pattern, { onGroupEnter: collect, onCapturingGroupEnter: collect });
  const automatonOf = (branch: AST.Alternative) => {
    const options = { assertions: "disable", backreferences: "disable" } as const;
    const { expression, maxCharacter } = parser.parseElement(branch, options);
    return NFA.fromRegex(expression, { maxCharacter });
  };
  try {
    return choices.some((branches) =>
      branches
        .map(automatonOf)
        .some((one, at, all) => all.slice(0, at).some((other) => !isDisjointWith(one, other))),
    );
  } catch (error) {
    if (error instanceof TooManyNodesError) return false;
    throw error;
  }
}
