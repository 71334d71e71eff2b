// Cases that the check against real shells has found.
import { PROGRAMS } from "#programs";
import { expect, test } from "vitest";
import { readCall } from "../../templates/effects/read-call.js";

const read = (command) => readCall({ tool: "bash", arguments: { command }, cwd: "/app" }, PROGRAMS);

/** The operands of each `ok` that may run. One that is not a literal is given by its kind. */
const operandsIn = (command) =>
  read(command)
    .commands.filter(({ program }) => program === "ok")
    .map(({ words }) =>
      words.slice(1).map(({ kind, text }) => (kind === "literal" ? text : `<${kind}>`)),
    );

test.each([
  ["v=' a '; ok $v", [["a"], [" a "]]],
  ["echo a | xargs -i ok", [["<unknown-words>", "<unknown-words>"]]],
  ["find . -exec ok {} +", [["<unknown-words>"]]],
  ["sh -c 'declare v=a; ok \"$v\"'", [["<unknown>"], ["a"]]],
  ["ok $!", [["<unknown-words>"]]],
  ["ok {1..999}", [["<unknown-words>"]]],
  ["for i in {1..999}; do ok $i; done", [["<number>"]]],
  ['ok *"$v"', [["<unknown-words>"]]],
  ["ok $((1))?", [["<unknown-words>"]]],
])("%j may give its command %j", (command, expected) => {
  expect(operandsIn(command)).toEqual(expected);
});

test.each([
  ["ok > 'locked/a\\..\\..\\b'", "/app/locked/a\\..\\..\\b"],
  ["cd d && ok & ok > f", "/app/d/f"],
  ["ok > c:", "/app/c:"],
])("%j may write %j", (command, path) => {
  expect(read(command).redirections.map(({ effect }) => effect.path)).toContain(path);
});

const isOpaque = (command) => read(command).commands.some((each) => each.isOpaque);

test.each([
  ["RANDOM=$v", "RANDOM=7"],
  ["for OPTIND in 'a[$(zap)]'; do ok; done", "for OPTIND in 1; do ok; done"],
  ["sh -c 'ok &>a zap'", "bash -c 'ok &>a zap'"],
  ["sh -c 'eval \"[[ a || zap ]]\"'", "sh -c 'bash -c \"[[ a || zap ]]\"'"],
  ["((v = 1)); v=$(ok)", "((v = 1)); ((v++)); v=2"],
  ['find . -exec ok "$v" -exec zap ";"', 'find . -exec ok "$v" {} ";"'],
  ["PS4='$(zap)'", "PS4='+ '"],
  ["ok() { ok | ok & }; ok", "ok() { command ok; }; ok"],
  ["a() { b & }; b() { a & }; a", "a() { b & }; b() { ok & }; a"],
])("%j is opaque, and %j is not", (...commands) => {
  expect(commands.map(isOpaque)).toEqual([true, false]);
});
