import type { Condition } from "../ir/condition.js";
import { any, conjunctsOf } from "../ir/logic.js";
import { chooseKeys } from "./key-chooser.js";

const SMALLEST_INDEX = 16;

/** Puts a long list of patterns that no set or trie can hold behind one pass over the text. */
export function indexPatterns(node: Condition): Condition {
  if (node.kind !== "any") return node;
  const tests = node.of.filter(needsScan);
  if (tests.length < SMALLEST_INDEX) return node;
  const keys = chooseKeys(tests, "text");
  const patterns = tests.map((test, at) => ({
    keys: keys[at]?.map(({ key }) => key) ?? [""],
    test,
  }));
  return any([...node.of.filter((test) => !needsScan(test)), { kind: "patternIndex", patterns }]);
}

function needsScan(test: Condition): boolean {
  return conjunctsOf(test).some(({ kind }) =>
    ["suffix", "substring", "regex", "glob"].includes(kind),
  );
}
