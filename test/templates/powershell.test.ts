import { expect, test } from "vitest";
import { bash, rule } from "../support/modules.js";
import { hasToken, interpreted, literal, markedActions } from "../support/steps.js";

const { actionFor, withEachMark } = markedActions("pwsh");

test.each([
  ...["ok;CMD", "ok\nCMD", "ok\rCMD", "ok|CMD", "ok |\n\n CMD", "ok && CMD", "ok || CMD"],
  ...["ok & CMD", "ok # a\nCMD", "ok # a\rCMD", "<# a\nb #> CMD", "`\nCMD", "`\r\n\t CMD"],
  ...["ok a\\; CMD", "& CMD", "&'CMD'", ". CMD", '."CMD"', "& { CMD }", ".{CMD}", "(CMD)"],
  ...["ok (CMD)", "ok {CMD}", "ok $(CMD)", "ok @(CMD)", 'ok "a $(CMD)"', "ok a$(CMD)"],
  ...['ok @"\n" $(CMD)\n"@', "ok @' \n'\n'@; CMD", 'ok @" \n"\n"@; CMD', "\u00a0CMD\u2003a"],
  ...["if (CMD) {} elseif (ok) {} else {}", "IF (ok) {} ELSE {CMD}", "for (;;) { CMD }"],
  ...["foreach($a in CMD) {}", "foreach  ($ab  in  ok) { CMD }", "while (CMD) {}"],
  ...["do { CMD } until (ok)", "switch (ok) { 1 { CMD } }", "try {} catch {} finally { CMD }"],
  ...["function  Get-It { param($a) CMD }", "filter a { return CMD }", "$a = CMD", "$a=$b=CMD"],
  ...["$a += CMD", "$a ??= CMD", "[int[]]$a.b = CMD", "$a['b'] = CMD", "@{ key = CMD; b=1 }"],
  ...["'a' | CMD", '"a" | CMD', "$a | CMD", "12 | CMD", "1,2 | CMD", "-1 | CMD", "!$a; CMD"],
  ...[",1 | CMD", "[int] | CMD", "(ok).Name | CMD", "$a -eq 1; CMD", "'a=b'; CMD"],
  ...["CMD > a", "CMD 2>> a", "CMD *>&1", "$env:ci = 1; CMD"],
])("%j runs it", (text) => {
  expect(withEachMark(text)).toEqual(["deny", "allow"]);
});

test.each([
  ...["ok hit", "ok # ; hit", "ok <# ; hit #>", "ok <#\nhit", "ok `; hit", "ok `\nhit"],
  ...["ok '$(hit)'", 'ok "`$(hit)"', 'ok "a"";hit"', 'ok "`";hit"', 'ok "(hit)"', "'hit'; ok"],
  ...["ok @'\n';hit\n$(hit)\n'@", 'ok @"\n";hit\n"@', "ok ${a;hit}", "ok > hit"],
  ...["function hit {}; ok", "ok \u2018;hit\u201b", "ok \u201c;hit\u201e", "$hit = 1; ok"],
])("%j does not run it", (text) => {
  expect(actionFor(text)).toBe("allow");
});

test.each([
  ...["ok 'a", 'ok "a', "ok (a", "ok {a)", "ok (a}", "ok )", "ok @'\na'", 'ok @"\na"'],
  ...["& $a", "& (ok)", '. "$a"', "o$a", "$a.Run()", "$a::Run(1)", "'a'.b$c(1)", "(ok).Run{}"],
  ...["${a} = ok", "${a}=ok", "$a[(1)]=ok"],
])("%j is opaque", (text) => {
  expect(actionFor(text)).toBe("ask");
});

test.each([
  ...["7z a", "1\\a", "1/a", "./ok", ".a", "a$", "if-a", "if.exe", "iffy", "foreach ok", "& 'a'"],
  ...["$env:PATH = 'a'", "$ENV:path += 'a'", "function", "OK"],
])("%j is some other command", (text) => {
  expect(actionFor(`ok; ${text}`)).toBe("passthrough");
});

test.each(["iex 'a; hit'", "Invoke-Expression HIT", "BASH -c 'a\\;; hit'", "C:\\a\\Hit.EXE"])(
  "a guard sees through %j",
  (text) => {
    expect(actionFor(text)).toBe("deny");
  },
);

test.each([
  ["a\\b", "a\\b"],
  ["a` b`'", "a b'"],
  ["'a''b''c `$'", "a'b'c `$"],
  ['"a""b `" `$c"', 'a"b " $c'],
  ["a'b'\"c\"", "abc"],
  ['"$ab${c d}"$', "$ab${c d}$"],
  ['"a$(1)b"', "a$(1)b"],
  ["$(1)a(2)", "$(1)a(2)"],
  ["\u2013a\u2015", "-a-"],
])("the word %j is %j", (written, word) => {
  expect(hasToken(`ok ${written}`, word, "pwsh")).toBe(true);
});

test.each([
  ["ok > a", "a"],
  ["ok 2>>a", "a"],
  ["ok *> 'a b'", "a b"],
  ["ok a>b", "b"],
  ["'text' > a", "a"],
  ["ok > $null.txt", "$null.txt"],
  ["ok > a$null", "a$null"],
  ["ok > $NULL", undefined],
  ["ok 2>&1", undefined],
])("%j writes to %j", (text, path) => {
  const { decide } = interpreted([rule("deny", { tools: "write" })]);
  const { action, step } = decide(bash(text, { tool: "pwsh" }));
  expect([action, step.path]).toEqual([path ? "deny" : "passthrough", path]);
});

test.each([
  ["ok;  a  'b' ; ok", "a  'b'"],
  ["ok;  a 'b'|c ; ok", "a 'b'|c"],
  ["ok; a 'b'|c", "a b | c"],
])("a guard sees in %j the text %j", (text, pattern) => {
  const { decide } = interpreted([rule("deny", { params: { command: literal(pattern) } })]);
  expect(decide(bash(text, { tool: "pwsh" })).action).toBe("deny");
});
