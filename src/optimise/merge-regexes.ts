import { addTo } from "../../templates/values.js";
import type { Condition } from "../ir/condition.js";
import { isWellFormed, regexSourceOf } from "../ir/glob.js";
import { any } from "../ir/logic.js";

interface Choice {
  test: Condition;
  /** Without its `^`. */
  source: string;
  flags: string;
  isAnchored: boolean;
}

/**
 * Makes one regex of a list's globs, which is shorter and quicker than a test for each. It must not
 * be given a user's regexes, whose groups would be renumbered.
 */
export function mergeRegexes(node: Condition): Condition {
  if (node.kind !== "any") return node;
  const others: Condition[] = [];
  const groups = new Map<string, Choice[]>();
  for (const test of node.of) {
    const choice = choiceFor(test);
    if (choice) addTo(groups, choice.flags + (choice.isAnchored ? "^" : ""), choice);
    else others.push(test);
  }
  return any([...others, ...[...groups.values()].map(merged)]);
}

function choiceFor(test: Condition): Choice | undefined {
  if (test.kind === "regex") {
    const { source, flags } = test;
    return { test, source: source.replace(/^\^/, ""), flags, isAnchored: source.startsWith("^") };
  }
  if (!("text" in test) || test.kind === "equals" || !isWellFormed(test.text)) return undefined;
  const literal = regexSourceOf([{ kind: "text", text: test.text }]);
  const source = test.kind === "suffix" ? `${literal}$` : literal;
  return { test, source, flags: "", isAnchored: test.kind === "prefix" };
}

function merged(choices: Choice[]): Condition {
  const [first, second] = choices;
  if (!first || !second) return any(choices.map(({ test }) => test));
  const either = choices.map(({ source }) => source).join("|");
  return {
    kind: "regex",
    source: first.isAnchored ? `^(?:${either})` : either,
    flags: first.flags,
  };
}
