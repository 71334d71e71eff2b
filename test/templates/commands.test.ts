import { expect, test } from "vitest";
import { simpleCommands } from "../../src/interpreter/commands.js";
import { splitCommand } from "../../templates/rules/commands.js";
import { bash } from "../support/modules.js";
import { expectMatches, under, withArguments } from "../support/tables.js";

test.each([
  ["", [], []],
  [" \t;\n| &", [], []],
  ["a  b\tc", ["a"], ["b", "c"]],
  ["a;b\nc|d||e&f&&g", [..."abcdefg"], []],
  ["a&&>b c", ["a", "c"], ["b"]],
  ["a|>b c", ["a", "c"], ["b"]],
  ["a;&>b c", ["a", "c"], ["b"]],
  ["a ''", ["a"], [""]],
  ["'' a", [""], ["a"]],
  [`a 'b; "c"' "d| 'e'"f`, ["a"], ['b; "c"', "d| 'e'f"]],
  ["a b\\ c \\;d \\\ne \\", ["a"], ["b c", ";d", "\ne", "\\"]],
  ['a "\\" \\\\ \\$ \\` \\n"', ["a"], ['" \\ $ ` \\n']],
  ["a '\\' '\\$'", ["a"], ["\\", "\\$"]],
  ['a "b c', ["a"], ["b c"]],
  ['a "b\\', ["a"], ["b\\"]],
  ["a>b<c>>d<<e<<<f&>g&>>h i", ["a"], [..."bcdefghi"]],
  [">a b <c d", ["b"], ["a", "c", "d"]],
  ["&>a b", ["b"], ["a"]],
  ["<a", [""], ["a"]],
  ["a >; b c", ["a", "c"], ["b"]],
  ["a 2>&1", ["a", ""], ["1"]],
  ["a 10>b 0<c 3&>d", ["a"], ["b", "c", "3", "d"]],
  ["a x1>b 1x>c 1 >d", ["a"], ["x1", "b", "1x", "c", "1", "d"]],
  ["> 2>a b", ["b"], ["a"]],
  ["X=1 $(a b) #c", ["X=1"], ["$(a", "b)", "#c"]],
  ["a (:=?]{}~é\r!%", ["a"], ["(:=?]{}~é\r!%"]],
])("exact mode cuts %j", (text, commandWords, tokens) => {
  const cut = [[], []];
  splitCommand(text, ...cut);
  expect(cut).toEqual([commandWords, tokens]);
  const commands = simpleCommands(text);
  expect(commands.map(({ commandWord }) => commandWord)).toEqual(commandWords);
  expect(commands.flatMap((command) => command.tokens)).toEqual(tokens);
});

const onArgv = (rows) => under((argv) => ({ argv }), rows);

test("argv rules behind a sieve see through quotes", () =>
  expectMatches(
    onArgv([
      [{ command: ["rm", "shred"] }, ["rm", "a;rm", "sh'r'ed a", "r\\m"], ["firm", "a rm"]],
      [{ command: "git", args: ["push", "-f"] }, ["git push -f", 'git pu"sh" -f'], ["git push"]],
      [{ anyArg: ["--hard", "--force*"] }, ["a --hard", "a --forced"], ["--hard", "a --soft"]],
      [{ pipeline: "curl|*sh" }, ["curl a | bash"], ["curl a", "bash | curl"]],
      [{ pipeline: "make" }, ["make all"], ["make; make"]],
    ]),
    (command) => bash(command),
  ));

test("argv needs a command, and no token may meet a negated pattern", () =>
  expectMatches(
    onArgv([
      [{ pipeline: "*" }, ["a", ">a"], ["", ";"]],
      [
        { command: "*a?*", args: "*b?*", pipeline: "*|?*" },
        ["ax by; c"],
        ["a by; c", "ax b; c", "ax by"],
      ],
      [{ anyArg: "*" }, ["a b"], ["a", ""]],
      [{ anyArg: ["!x", "!y"] }, ["a", "x z"], ["a x", "a y", ""]],
      [{ args: ["b", "!x"], anyArg: ["c", "d", "!y"] }, ["a b d"], ["a b", "a b c x", "a b c y"]],
    ]),
    (command) => bash(command),
  ));

test("the commands of all command strings are pooled", () =>
  expectMatches(
    onArgv([
      [{ command: "one", args: "two" }, [{ cmd: "one", script: "b two" }], [{ cmd: "b two" }]],
      [{ pipeline: "one|two" }, [{ cmd: "one", script: "two" }], [{ script: "two", cmd: "one" }]],
    ]),
    withArguments,
  ));
