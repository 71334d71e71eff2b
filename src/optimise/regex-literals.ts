import { RegExpParser, type AST } from "@eslint-community/regexpp";
import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, any } from "../ir/logic.js";

/**
 * Substrings that any match of a regex has, with `^` and `$` for its anchors. `caseless` cuts a
 * text down to the pieces that can be looked for when case is ignored.
 */
export function requiredOfRegex(
  source: string,
  flags: string,
  caseless: (text: string) => string[],
): Condition {
  const substrings = (run: string) =>
    (flags.includes("i") ? caseless(run) : [run]).map((text): Condition => ({
      kind: "substring",
      text,
    }));

  const ofSequence = (elements: AST.Element[]): Condition => {
    const required: Condition[] = [];
    let run = "";
    for (const element of elements) {
      const text = textOf(element);
      if (text === undefined) required.push(...substrings(run), ofElement(element));
      run = text === undefined ? "" : run + text;
    }
    return all([...required, ...substrings(run)]);
  };
  const ofAlternatives = ({ alternatives }: { alternatives: AST.Alternative[] }) =>
    any(alternatives.map(({ elements }) => ofSequence(elements)));
  const ofElement = (element: AST.Element): Condition => {
    if (element.type === "Quantifier" && element.min > 0) return ofSequence([element.element]);
    if (element.type === "Group" && !element.modifiers) return ofAlternatives(element);
    return element.type === "CapturingGroup" ? ofAlternatives(element) : ALWAYS;
  };

  const unicode = flags.includes("u");
  return ofAlternatives(new RegExpParser().parsePattern(source, 0, source.length, { unicode }));
}

function textOf(element: AST.Element): string | undefined {
  if (element.type === "Character") return String.fromCodePoint(element.value);
  // Anchors take no room, so only one that is first or last is sure to have an edge to itself.
  if (element.type !== "Assertion" || element.parent.type !== "Alternative") return undefined;
  const { elements } = element.parent;
  if (element.kind === "start" && elements[0] === element) return "^";
  return element.kind === "end" && elements.at(-1) === element ? "$" : undefined;
}
