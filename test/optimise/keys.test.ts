import { expect, test } from "vitest";
import { chooseKeys } from "../../src/optimise/key-chooser.js";
import { keyOptions, significantLength } from "../../src/optimise/key-options.js";
import { all, any, caseless, equals, glob, not, prefix, regex, some } from "../support/ir.js";
import { substring, suffix, times } from "../support/ir.js";

const optionsOf = (node, index) =>
  keyOptions(node, { cut: (literal) => [literal] }, index)((options) => options[0]);
const shown = (keys) => keys?.map(({ index, key }) => `${index}:${key}`).join(" ");
const literalsOf = (node, index = "text") =>
  optionsOf(node, index).map((keys) => keys.map(({ key }) => key).join(" or "));

test.each([
  [equals("a"), ["^a$"]],
  [all(prefix("a"), suffix("b"), substring("c|d")), ["^a", "b$", "c|d"]],
  [any(prefix("a"), suffix("b")), ["^a or b$"]],
  [any(prefix("a"), not(suffix("b"))), []],
  [equals(" ;"), []],
  [glob("a*b?c"), ["^a", "b", "c$"]],
  [glob("*aéb*"), ["aéb"]],
  [caseless(glob("*aéb中c*")), ["a", "b中c"]],
  [regex("^ab.cd$"), ["^ab", "cd$"]],
  [regex("a^b$c"), ["a", "b", "c"]],
  [regex("\\ba\\b"), ["a"]],
  [regex("$a^"), ["a"]],
  [regex("ab?c*d+e{2}"), ["a", "d", "e"]],
  [regex("(ab|cd)(?:ef)+(?:gh)?"), ["ab or cd", "ef"]],
  [regex("a|.|b"), []],
  [regex("(?!ab)(?=cd)[ef]"), []],
  [regex("(?i:ab)cd"), ["cd"]],
  [regex("\\u{61}é😀?", "u"), ["aé"]],
  [regex("\\u{2}"), ["u"]],
  [regex("aéb", "iu"), ["a", "b"]],
])("the literals that any match has: case %#", (node, literals) => {
  expect(literalsOf(node)).toEqual(literals);
});

test("a pipeline's programs are apart in a command's text", () => {
  expect(literalsOf(equals("a|b"), "command")).toEqual(["^a$", "^b$"]);
});

test("anchors, separators and quotes tell no texts apart", () => {
  expect(significantLength("^a \t\n;|&<>\"'\\b$")).toBe(2);
});

test.each([
  ["tool", ["tool"]],
  ["access", ["role", "access"]],
  ["agent", ["agents"]],
  ["path", ["paths"]],
  ["pathForm", ["mayPaths", "insidePaths", "outsidePaths"]],
  ["fullPathForm", ["mayAbsolutePaths", "absolutePaths"]],
  ["command", ["commandWords", "tokens", "pipeline", "param command"]],
  ["param.command", ["mayParam command", "mustParam command"]],
  ["program", ["mayNames", "mustNames"]],
  ["subcommand", ["maySubcommands", "mustSubcommands"]],
  ["token", ["mayTokens", "mustTokens"]],
  ["effect", ["effect"]],
  ["signature", ["signatures"]],
  ["script", ["scripts command", "pipelineTexts command"]],
  ["host", ["targets", "host"]],
  ["address", ["addresses"]],
  ["env.CI", ["env CI"]],
  ["param.mode", ["param mode", "mustParam mode"]],
])("the index %s serves %j", (index, facts) => {
  for (const fact of facts) {
    expect(optionsOf(some(fact, substring("a")))).toEqual([[{ index, key: "a" }]]);
    expect(optionsOf(some(fact, all()))).toEqual([[{ index, key: "" }]]);
  }
});

const path = (text) => some("paths", substring(text));
const inDomain = some("host", { kind: "domains", domains: ["a", "b"] });
const inBlock = some("addresses", { kind: "blocks", blocks: ["::/0"] });

test.each([
  [some("platform", equals("linux")), undefined],
  [path("ab"), "path:"],
  [path("abcde"), "path:abc"],
  [path("abcdef"), "path:abcdef"],
  [path("a'b\"c\\"), "path:abc"],
  [path("a b cdefgh"), "path:cdefgh"],
  [all(path("abc"), path("uvwxyz")), "path:uvwxyz"],
  [all(any(path("a;;"), path("uvwxyz")), path("abc")), "path:abc"],
  ...["tool", "agents", "env CI"].map((fact) => [
    all(some(fact, substring("uvwxyz")), path("abcd;;")),
    "path:abcd;;",
  ]),
  [all(some("tool", substring("uvwxyz")), path("a;;")), "tool:uvwxyz"],
  [all(path("uvwxyz"), inDomain), "domain:a domain:b"],
  [all(path("uvwxyz"), inBlock), "block:::/0"],
])("the keys that the fewest inputs have: case %#", (condition, keys) => {
  expect(shown(chooseKeys([condition])[0])).toBe(keys);
});

test("a key that other rules could use too is avoided", () => {
  const conditions = times(2, (at) => path(`shared${at}`));
  expect(chooseKeys(conditions).map(shown)).toEqual(["path:hared0", "path:hared1"]);
});

test("a third use of a key weighs no more than the second", () => {
  const uses = [path("abcdefg"), path("abcdefg"), path("abcdefx")];
  expect(chooseKeys(uses).map(shown)).toEqual(["path:abcdef", "path:abcdef", "path:bcdefx"]);
});

test("in hardened mode, a whole name and a part of one have an index each", () => {
  const conditions = [some("mayNames", equals("git")), some("mayNames", prefix("mkfs."))];
  expect(chooseKeys(conditions, undefined, true).map(shown)).toEqual([
    "program:git",
    "programPart:^mkfs.",
  ]);
});

test.each([
  [10, "program:git"],
  [100, "token:^opt0$"],
])("a slow index is used only if it spares many rules: %i rules on one program", (count, key) => {
  const conditions = times(count, (at) =>
    all(some("mayNames", equals("git")), some("mayTokens", equals(`opt${at}`))),
  );
  expect(shown(chooseKeys(conditions, undefined, true)[0])).toBe(key);
});
