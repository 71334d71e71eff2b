import { visitRegExpAST, type AST } from "@eslint-community/regexpp";
import { parseRegex } from "./regex-shapes.js";

const PROBES = Array.from("aZ5_ /.-=");

/** A guess: repeated branches that can start alike, or runs of repetitions that can trade text. */
export function isSlowRegex(source: string): boolean {
  const faults: AST.Node[] = [];
  const pattern = parseRegex(source);
  visitRegExpAST(pattern, {
    onQuantifierEnter(node) {
      if (node.max < 5 || !("alternatives" in node.element)) return;
      const branches = node.element.alternatives;
      const singles = branches.flatMap(({ elements: [only, ...more] }) =>
        only && more.length === 0 ? only : [],
      );
      const overlap = PROBES.some(
        (char) => singles.filter((element) => takes(element, char)).length > 1,
      );
      if (overlap || singles.some(isEndless)) faults.push(node);
    },
    onAlternativeEnter(node) {
      const { elements, parent } = node;
      const repeats = elements.filter(isEndless);
      // With no anchor, each starting place is one more way to fail.
      const isLoose =
        parent.type === "Pattern" && elements[0]?.raw !== "^" && elements[0] === repeats[0];
      const isLast = (element: AST.Element) =>
        parent.type === "Pattern" && element === elements.at(-1);
      const trading = repeats.filter((repeat, at) => {
        const next = repeats[at + 1];
        const between = next
          ? elements.slice(elements.indexOf(repeat) + 1, elements.indexOf(next))
          : [];
        const crosses = between.every(
          (e) => e.type === "Character" && takes(repeat, String.fromCodePoint(e.value)),
        );
        return (
          next &&
          !isLast(next) &&
          crosses &&
          PROBES.some((char) => takes(repeat, char) && takes(next, char))
        );
      });
      if (trading.length + Number(isLoose) >= 2) faults.push(node);
    },
  });
  return faults.length > 0;
}

function isEndless(element: AST.Element): boolean {
  return element.type === "Quantifier" && element.max === Infinity;
}

function takes(element: AST.Element, char: string): boolean {
  const { type, raw } = element.type === "Quantifier" ? element.element : element;
  return type.startsWith("Character") && new RegExp(`^${raw}$`, "u").test(char);
}
