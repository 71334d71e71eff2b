import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { alternativesOf, any, conjunctsOf, hasOneValue, some } from "../ir/logic.js";

/** Past this, a set or a trie does better. */
const MOST_BRANCHES = 12;

/** Turns a list's few anchored patterns into one regex, which needs no callback to be tried. */
export function mergePrefixes(node: Condition): Condition {
  if (node.kind !== "some" || hasOneValue(node.fact)) return node;
  const tests = alternativesOf(node.where);
  const branches = tests.flatMap((test) => branchFor(test) ?? []);
  const isWorthIt = tests.length > 1 || tests[0]?.kind === "all" || tests[0]?.kind === "prefix";
  if (!isWorthIt || branches.length === 0 || branches.length > MOST_BRANCHES) return node;
  const source = branches.length === 1 ? `^${branches.join()}` : `^(?:${branches.join("|")})`;
  const others = tests.filter((test) => branchFor(test) === undefined);
  return any([some(node.fact, { kind: "regex", source, flags: "" }), some(node.fact, any(others))]);
}

/** The test as a regex that is tried at the start of the text. */
function branchFor(test: Condition): string | undefined {
  const [first, second, ...more] = conjunctsOf(test);
  const literal = (text: string) => regexSourceOf([{ kind: "text", text }]);
  if (more.length > 0 || !first) return undefined;
  if (first.kind === "equals" && !second) return plain(`${literal(first.text)}$`);
  // Only `specialiseGlobs` makes regexes that have no flags, and it anchors them.
  const last = second ?? first;
  if (last.kind === "regex" && last.flags === "" && (!second || first.kind === "prefix")) {
    return last.source.slice(1);
  }
  if (first.kind !== "prefix" || (second && second.kind !== "oneLine")) return undefined;
  return plain(literal(first.text) + (second ? ".*$" : ""));
}

/** Half a surrogate pair is written in a way that needs the `u` flag. */
function plain(source: string): string | undefined {
  return source.includes("\\u{") ? undefined : source;
}
