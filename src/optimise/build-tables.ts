import type { Condition } from "../ir/condition.js";
import { any } from "../ir/logic.js";

/** Below these sizes, plain comparisons are as fast as a table and easier to read. */
const SMALLEST_SET = 6;
const SMALLEST_TRIE = 6;

/** Replaces many alternatives of one kind with one look-up. */
export function buildTables(node: Condition): Condition {
  if (node.kind !== "any") return node;
  const textsOf = (kind: "equals" | "prefix") => [
    ...new Set(node.of.flatMap((test) => (test.kind === kind ? [test.text] : []))),
  ];
  const testsOf = (kind: "equals" | "prefix", texts: string[]) =>
    texts.map((text): Condition => ({ kind, text }));
  const exact = textsOf("equals");
  const prefixes = shortestOf(textsOf("prefix"));
  return any([
    exact.length < SMALLEST_SET
      ? any(testsOf("equals", exact))
      : { kind: "stringSet", texts: exact },
    prefixes.length < SMALLEST_TRIE
      ? any(testsOf("prefix", prefixes))
      : { kind: "prefixTrie", texts: prefixes },
    ...node.of.filter((test) => test.kind !== "equals" && test.kind !== "prefix"),
  ]);
}

/** Drops each prefix that starts with another, and keeps the written order. */
function shortestOf(prefixes: string[]): string[] {
  const kept = new Set<string>();
  let last: string | undefined;
  for (const prefix of prefixes.toSorted()) {
    if (last === undefined || !prefix.startsWith(last)) kept.add((last = prefix));
  }
  return prefixes.filter((prefix) => kept.has(prefix));
}
