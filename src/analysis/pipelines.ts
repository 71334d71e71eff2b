import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { all, not } from "../ir/logic.js";
import { mapLeaves } from "./formula.js";
import type { Model } from "./search.js";
import { matching, type TextSolver } from "./texts.js";
import { findText } from "./values.js";

/** Rows of command words that may meet the demands on both the words and their signature. */
export function commandWordsFor({ facts }: Model, texts: TextSolver): string[][] {
  const [words, pipeline] = [facts.get("commandWords"), facts.get("pipeline")];
  const separate = typeof words?.values === "object" ? (words.values.value as string[]) : [];
  if (separate.length === 0 || !pipeline) return [separate];

  const joined = (change: (test: Condition) => Condition) => {
    const wanted = [...pipeline.wanted, ...(words?.wanted.map(change) ?? [])];
    const unwanted = [...pipeline.unwanted, ...(words?.unwanted.map(change) ?? [])];
    const found = findText(pipeline.fact, all([...wanted, ...unwanted.map(not)]), texts);
    return typeof found === "object" ? [found.value] : [];
  };
  const split = joined(inSomeWord).map((signature) => signature.split("|"));
  // Quoted, one word can hold a `|` too.
  return split.length > 0 ? split : [separate, joined((test) => test)];
}

/** A test of one word as a test of the signature that it is in. */
function inSomeWord(test: Condition): Condition {
  return mapLeaves(test, (leaf) => {
    if (leaf.kind !== "glob") return leaf;
    const parts = leaf.parts.map((part) => {
      const source = regexSourceOf([part]);
      return part.kind === "star" ? "[^|\\n\\r\\u2028\\u2029]*" : source.replace(/^\[\^/, "[^|");
    });
    return matching(`(?:^|\\|)${parts.join("")}(?:\\||$)`);
  });
}
