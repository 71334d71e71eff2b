import { addTo } from "../../templates/values.js";
import type { Condition } from "../ir/condition.js";
import { any } from "../ir/logic.js";

type Regex = Condition & { kind: "regex" };

/**
 * Makes one regex of those for a list of globs, so that the list has one constant. It must not be
 * given a user's regexes, whose groups would be renumbered.
 */
export function mergeRegexes(node: Condition): Condition {
  if (node.kind !== "any") return node;
  const groups = new Map<string, Regex[]>();
  for (const test of node.of) {
    if (test.kind === "regex") addTo(groups, test.flags + (isAnchored(test) ? "^" : ""), test);
  }
  return any([
    ...node.of.filter(({ kind }) => kind !== "regex"),
    ...[...groups.values()].map(merged),
  ]);
}

const isAnchored = ({ source }: Regex) => source.startsWith("^");

function merged(regexes: Regex[]): Condition {
  const [first, second] = regexes;
  if (!first || !second) return any(regexes);
  const sources = regexes.map(({ source }) => source);
  const source = isAnchored(first)
    ? `^(?:${sources.map((each) => each.slice(1)).join("|")})`
    : sources.join("|");
  return { ...first, source };
}
