import type { Condition } from "../ir/condition.js";
import { regexSourceOf } from "../ir/glob.js";
import { conjunctsOf, rewrite } from "../ir/logic.js";
import type { Program } from "../ir/program.js";
import { keyOptions, significantLength, type KeyOption, type KeyStyle } from "./key-options.js";

const MOST_WORDS = 100;

/** Quotes in the middle of a word can hide any literal, so a command that has them is let through. */
const QUOTES_IN_WORD = String.raw`\S["'\\]\S`;

/**
 * Finds regexes that a command's text must match for any `argv` rule to hold: one of each rule's
 * most telling words, and one of its next best.
 */
export function sieveCommands(program: Program): Program {
  if (program.kind !== "rules") return program;
  const needs = program.searches.call
    .filter(({ condition }) => readsArgv(condition))
    .map(({ condition }) =>
      longestFirst(
        conjunctsOf(condition)
          .filter(readsArgv)
          .flatMap((t) => keyOptions(t, WORDS)),
      ),
    );
  if (needs.length === 0 || needs.some((options) => options.length === 0)) return program;
  const sieves = [0, 1].map((rank) =>
    needs.flatMap((options) => options[rank] ?? options[0] ?? []),
  );
  if (sieves.some((keys) => keys.length > MOST_WORDS)) return program;
  return { ...program, argvSieves: [...new Set(sieves.map(regexFor))] };
}

function readsArgv(condition: Condition): boolean {
  const facts: string[] = [];
  rewrite(condition, (node) => {
    if (node.kind === "some") facts.push(node.fact.name);
    return node;
  });
  return facts.some((name) => ["commandWords", "tokens", "pipeline"].includes(name));
}

function longestFirst(options: KeyOption[]): KeyOption[] {
  const lengthOf = (keys: KeyOption) =>
    keys.reduce((least, { key }) => Math.min(least, significantLength(key)), Infinity);
  return options.filter((keys) => lengthOf(keys) > 0).sort((a, b) => lengthOf(b) - lengthOf(a));
}

/** Runs of plain characters, with `^` and `$` where something that is no letter must adjoin. */
const WORDS: KeyStyle = {
  choose: (options) => longestFirst(options)[0],
  cut: (literal) => literal.match(/\^?[!#%()*+,\-./\w:=?@[\]{}~]+\$?/g) ?? [],
};

function regexFor(keys: KeyOption): string {
  const sourcesOf = (startsWord: boolean) =>
    [...new Set(keys.map(({ key }) => key))]
      .filter((key) => /^\^\w/.test(key) === startsWord)
      .map((key) => {
        const text = regexSourceOf([{ kind: "text", text: key.replace(/[\^$]/g, "") }]);
        return /\w\$$/.test(key) ? `${text}\\b` : text;
      });
  const words = sourcesOf(true);
  const start = words.length > 0 ? [`\\b(?:${words.join("|")})`] : [];
  return [...start, ...sourcesOf(false), QUOTES_IN_WORD].join("|");
}
