import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { hasToken, interpreted, literal, markedActions } from "../support/steps.js";

const { actionFor, withEachMark } = markedActions("bash");

test.each([
  ["a'b c'\"d e\"f", "ab cd ef"],
  ["'a\\'", "a\\"],
  ["a\\ b\\'\\\\", "a b'\\"],
  ["a\\\nb", "ab"],
  ["a\\", "a\\"],
  ['"a\\\nb"', "ab"],
  ['"\\" \\$ \\` \\\\ \\a"', '" $ ` \\ \\a'],
  ['$"a b"c', "a bc"],
  ['"a$ b$"', "a$ b$"],
  ["é\u00a0\x7f😀", "é\u00a0\x7f😀"],
  ["a*?[b]{c,d}", "a*?[b]{c,d}"],
  ['a"$b"${c}$((1))$?', "a$b${c}$((1))$?"],
  ["a=(b c)", "a=(b c)"],
  ["$'\\a\\b\\e\\E\\f\\n\\r\\t\\v'", "\x07\b\x1b\x1b\f\n\r\t\v"],
  ["$'\\\\\\'\\\"\\?\\q'", "\\'\"?\\q"],
  ["$'\\1\\60\\1011\\501'", "\x010A1A"],
  ["$'\\x9\\x4aa\\x4B\\xg'", "\tJaK\\xg"],
  ["$'\\u41 \\u00e9a\\U1F600 \\U0001f600a'", "A éa😀 😀a"],
  ["$'\\cA\\cz'", "\x01\x1a"],
  ["$'a\\0bb'c", "ac"],
  ["'\\n\\x41'", "\\n\\x41"],
])("the word %j is %j", (written, word) => {
  expect(hasToken(`ok ${written}`, word)).toBe(true);
});

test.each([
  ...["$a", "${a}", "a$(ok)", "`ok`", '"$a"', "$1", "$@", "$*", "$?", "$$", "$!", "$#", "$-"],
  ...["$((1))", "<(ok)", "o*", "o?", "[o]k", "{ok,a}", "'{}'"],
])("a command word such as %s is opaque", (word) => {
  expect(actionFor(`${word} a`)).toBe("ask");
});

test.each(["'$a'", "\\$a", "a$", "'o*'", '"o?"', "o\\*", "[", "$'a'", "1a=b", "a-b=c", "'a'=b"])(
  "a command word such as %s is not",
  (word) => {
    expect(actionFor(`${word} hit`)).toBe("passthrough");
  },
);

test.each(["./CMD", "/usr/bin/CMD", "a/CMD.exe", "CMD.EXE", "'C:\\a\\CMD'", "'a\nb/CMD'"])(
  "only a guard sees the program in %j",
  (text) => {
    expect(withEachMark(text)).toEqual(["deny", "passthrough"]);
  },
);

test.each(["hit.sh", "hit/a", "hi.exet", "ahit"])("%s is another program", (text) => {
  expect(actionFor(text)).toBe("passthrough");
});

const HARMLESS = "CI NODE_ENV DEBUG RUST_LOG RUST_BACKTRACE LANG LC_ALL TZ NO_COLOR FORCE_COLOR";

test.each(HARMLESS.split(" "))("%s is harmless, before a command or alone", (name) => {
  expect(withEachMark(`${name}=1 CMD`)).toEqual(["deny", "allow"]);
  expect(actionFor(`${name}=1; ok`)).toBe("allow");
});

test.each(["A=1", "a_1=", "A+=1", "a[1+2]=3", "ACI=1", "CIA=1", "CI=1 A=1", "A\\\nB=1"])(
  "only a guard sees the command after %j",
  (assignments) => {
    expect(withEachMark(`${assignments} CMD`)).toEqual(["deny", "passthrough"]);
  },
);

test.each([
  ...["PATH=a", "A_1+=a", "A[i]=a", "a=1 B=2"].map((text) => [text, "passthrough"]),
  ...["a=B", "aB=1", "Ab=1", "a[I]=1", "a=B=1"].map((text) => [text, "allow"]),
])("the assignment %s alone gives %s", (text, action) => {
  expect(actionFor(`${text}; ok`)).toBe(action);
});

// The second command keeps a pattern from being the whole text, which holds for every step.
const matches = (action, pattern, text) => {
  const command = [literal(pattern), "ok"].slice(0, action === "deny" ? 1 : 2);
  const { decide } = interpreted([rule(action, { params: { command } })]);
  return decide(bash(`ok; ${text}`)).action === action;
};

test.each([
  ["a  'b'\tc", ["a b c", "a  'b'\tc"], []],
  ["a\tb", ["a b", "a\tb"], []],
  ["a b 2>&1 ", ["a b", "a b 2>&1"], []],
  ["a <<X\nb\nX\nok", ["a", "a <<X\nb\nX"], []],
  ["CI='1' a 'b'", ["CI='1' a 'b'", "CI=1 a b", "a b"], []],
  ["A='1' a 'b'", ["A='1' a 'b'", "A=1 a b"], ["a b"]],
  ["/bin/a 'b'", ["/bin/a 'b'", "/bin/a b"], ["a b"]],
  ["'a b' c", ["'a b' c"], ["a b c"]],
  ["git -C a -c b=c --git-dir d --work-tree=e -P push -f", [], ["git push -f"]],
  ["/bin/git --namespace a --config-env b push", [], ["git push"]],
  ["nice -n 1 a 'b' c", ["a b c"], ["nice -n 1 a b c"]],
  ["nice a <<X\nb\nX", ["a"], []],
])("params patterns see %j as %j, and a guard's also as %j", (text, written, seen) => {
  const patterns = [...written, ...seen];
  expect(patterns.filter((pattern) => matches("allow", pattern, text))).toEqual(written);
  expect(patterns.filter((pattern) => matches("deny", pattern, text))).toEqual(patterns);
});

test("only git's options before its subcommand are seen through", () => {
  const texts = ["svn -C a push", "git log -C a push", "git -C push"];
  expect(texts.filter((text) => matches("deny", "git push", text))).toEqual([]);
});
