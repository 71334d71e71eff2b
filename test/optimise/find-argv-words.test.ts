import { expect, test } from "vitest";
import { findArgvWords } from "../../src/optimise/find-argv-words.js";
import { programOf, times } from "../support/ir.js";
import { rule } from "../support/modules.js";

const wordsFor = (matches, options) =>
  findArgvWords(
    programOf(
      matches.map((match) => rule("deny", match)),
      options,
    ),
  ).argvWords;
const QUOTES = String.raw`|\S["'\\]\S`;

test.each([
  [[{ command: "shred" }], ["shred"]],
  [[{ command: "rm" }], ["\\brm\\b"]],
  [[{ command: "git" }, { command: "git" }, { command: "a.b" }], ["git|a\\.b"]],
  [[{ anyArg: "-f" }], ["\\B-f\\b"]],
  [[{ anyArg: "a/" }], ["\\ba/\\B"]],
  [[{ anyArg: "*.x*" }], ["\\.x"]],
  [[{ anyArg: "ab*" }], ["\\bab"]],
  [[{ anyArg: "*ab" }], ["ab\\b"]],
  [[{ anyArg: "a b'long" }], ["long", "\\ba"]],
  [[{ command: "git", args: "push" }], ["push", "git"]],
  [[{ command: "docker", args: ["run", "--net"] }], ["docker", "--net"]],
  [[{ command: "docker", args: ["run", "--volumes"] }], ["--volumes", "run"]],
  [[{ command: ["a", "terraform"], args: "plan" }], ["plan", "\\ba\\b|terraform"]],
  [[{ pipeline: "curl|sh" }], ["curl", "\\bsh\\b"]],
  [[{ pipeline: ["curl|tar", "ssh|base64"] }], ["curl|base64", "tar|ssh"]],
  [[{ command: "git", args: ["*", "!push"] }], ["git"]],
])("%j needs the words %j", (blocks, sources) => {
  const matches = [{ paths: "other" }, ...blocks.map((argv) => ({ tools: "bash_tool", argv }))];
  expect(wordsFor(matches)).toEqual(sources.map((source) => source + QUOTES));
});

test.each([
  [[{ paths: "a" }]],
  [[{ argv: { command: "git" } }, { argv: { command: "*" } }]],
  [[{ argv: { command: ["git", "é"] } }]],
  [[{ argv: { args: "!a" } }]],
])("%j needs no word", (matches) => {
  expect(wordsFor(matches)).toBeUndefined();
});

test("at most a hundred words are looked for", () => {
  const having = (count) => [
    { argv: { command: times(count, (at) => `c${at}`), args: "argument" } },
  ];
  expect([wordsFor(having(100))?.length, wordsFor(having(101))]).toEqual([2, undefined]);
});
