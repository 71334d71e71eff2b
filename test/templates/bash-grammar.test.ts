import { expect, test } from "vitest";
import { markedActions } from "../support/steps.js";

const { actionFor, withEachMark } = markedActions("bash");

const LISTS = [
  ...["ok; CMD", "ok & CMD", "ok&&CMD", "ok || CMD", "ok|CMD", "ok |& CMD", "CMD &", "CMD;"],
  ...["ok &&\n\n CMD", "ok |\n CMD", "ok && # a\nCMD", "\n\t CMD\t\n", "ok # a; b\nCMD"],
  ...["ok; \\\n\\\n\t\t CMD", "! CMD", "! !  \tCMD", "ok;\tCMD", "ok a#b; CMD"],
  ...["coproc CMD", "coproc { CMD; }", "coproc  name  { CMD; }", "coproc name (CMD)"],
  ...["time (CMD)", "time  -p  { CMD; }", "time ! CMD", "time [[ $(CMD) ]]"],
  ...["time if CMD; then ok; fi", "time for a; do CMD; done", "time while CMD; do ok; done"],
];
const COMPOUNDS = [
  ...["(CMD)", "( (CMD) )", "((CMD) | ok)", "((ok); CMD)", "{ CMD; }", "{ CMD\n}", "{(CMD)}"],
  ...["if CMD; then ok; fi", "if ok; then CMD; fi", "if ok\nthen ok\nelse CMD\nfi"],
  ...["if ok; then ok; elif CMD; then ok; fi", "if(ok)then(ok)elif(ok)then(CMD)else(ok)fi"],
  ...["while CMD; do ok; done", "until ok; do CMD; done", "while ok\ndo CMD\ndone >a"],
  ...["for a in b c; do CMD; done", "for a; do CMD; done", "for a do CMD; done"],
  ...["for a\nin b\ndo CMD; done", "for a in $(CMD) b; do ok; done", "for a in b; { CMD; }"],
  ...["for  ((;;)) ; do CMD; done", "for ((a=$(CMD);;)); do ok; done"],
  ...["select a in b; do CMD; done", "case $(CMD) in esac", "case a in $(CMD)) ;; esac"],
  ...["case a in b | c|d) CMD;; esac", "case a in (b) ok;& c) ok;;& d) CMD\nesac"],
  ...["[[ a && (b < $(CMD)) || c > d ]]", "[[ a\n]] && CMD", "(( $(CMD) + (1) ))"],
  ...["f() { CMD; }", "f ( \t)\n(CMD)", "function f { CMD; }", "function  f  (  ) { CMD; }"],
  ...["function f() (CMD)", "function f\n{ CMD; }"],
];
const SUBSTITUTIONS = [
  ...["ok <((CMD))", 'ok $(( ((10 + (20 * 30))) + "$ab" + $(CMD) ))', "ok <<X\na\\b $'c $(CMD)\nX"],
  ...["ok ${a:-'b'$(CMD)}", 'ok ${a:-"b"`CMD`}'],
  ...["ok $(CMD)", 'ok "a $(CMD) b"', "ok `CMD`", 'ok "`CMD`"', "ok <(CMD)", "ok a>(CMD)"],
  ...["ok `ok \\`CMD\\``", "ok `ok \\$(CMD)`", 'ok "`ok \\"\'\\" $(CMD)`"', 'ok $"$(CMD)"'],
  ...['ok `ok \\"; CMD; ok \\"`', "ok $\\\n\\\n(CMD)", "ok $((1 + $(CMD 'a')))", "ok $((CMD) )"],
  ...["ok ${a:-$(CMD)}", "ok ${a:-`CMD`}", 'ok ${a:-"}$(CMD)"}', "ok ${a:-${b:-$(CMD)}}"],
  ...["ok \"${a:-'$(CMD)'}\"", "ok ${a:-<(CMD)}", "ok ${a:->(CMD)}", "ok ${a/<b>/\\}$(CMD)}"],
  ...["ok ${a:-'}'}; CMD", "ok ${a:-$'\\'}'}; CMD", "ok ${#a} ${a:-b c}; CMD"],
  ...["a=$(CMD)", "a=(b\n $(CMD) # c\n)", "a[$(CMD)]=b", "ok >$(CMD)", "ok <<<$(CMD)"],
];
const REDIRECTIONS = [
  ...["ok >a\nCMD", "ok <<<a\nCMD", "ok <<X\n\\X\nX\nCMD"],
  ...["<a CMD", "> a CMD", "0<a CMD", "9>a CMD", "10>>a CMD", "{fd}>a CMD", "&>a CMD"],
  ...["&>>a CMD", ">|a CMD", "<>a CMD", "<&0 CMD", "2>&1 CMD", "<<<a CMD"],
  ...["ok <<X\n$(CMD)\nX", "ok <<X\n'`CMD`'\nX", 'ok <<X\n"\\\\$(CMD)\nX', "ok <<X\na\nX\nCMD"],
  ...["ok <<-X\n\t\ta\n\t\tX\nCMD", "ok <<X <<Y\nY\nX\nX\nY\nCMD", "ok <<X; CMD\na\nX"],
  ...["ok <<'X'\na\\\nX\nCMD", "ok <<X\nX\\\n\nCMD", "ok <<X\na\\\\\nX\nCMD"],
  ...["ok <<X $(ok\nCMD)\na\nX", "ok <<X `ok\nCMD`\na\nX", "ok <<X\\\nY\n$(CMD)\nXY"],
  ...["ok $(ok <<X\n)\nX\n); CMD", 'ok <<X\n`ok \\"; CMD; ok \\"`\nX'],
];

test.each([...LISTS, ...COMPOUNDS, ...SUBSTITUTIONS, ...REDIRECTIONS])("%j runs it", (text) => {
  expect(withEachMark(text)).toEqual(["deny", "allow"]);
});

test.each([
  ...["ok hit", "ok # ; hit", "ok\t#; hit", "ok\n# hit", "ok '$(hit)'", "ok $'$(hit)'"],
  ...['ok "a; hit"', 'ok "\\$(hit)"', 'ok "\\`hit\\`"', "ok \\; hit", "ok \\\nhit", "ok >hit"],
  ...['ok "<(hit)"', "ok ${a:-'$(hit)'}", 'ok "${a:-<(hit)}"', "ok ${a:-;hit}", "ok $((hit))"],
  ...["ok ${a:-\\$(hit)}", 'ok "`ok \\"; hit; ok \\"`"', "((hit)); ok", "[[ hit ]] && ok"],
  ...["for hit in hit; do ok; done", "case hit in hit) ok;; esac", "hit() { ok; }"],
  ...["function hit { ok; }", "a=(hit) ; ok", "coproc hit { ok; }", "ok if then { } fi"],
  ...["ok <<X\nhit\nX", "ok <<X\nhit", "ok <<X\n\\$(hit) \\`hit\\`\nX", "ok <<X\n\tX\nhit\nX"],
  ...["ok <<X\na\\\nX\nhit\nX", "ok <<-X\n X\nX\t\nhit\nX", "ok <<X $(ok)\nhit\nX"],
  ...["'X'", '"X"', "\\X"].map((word) => `ok <<${word}\n$(hit)\nX`),
])("%j does not run it", (text) => {
  expect(actionFor(text)).toBe("allow");
});

test.each([
  ...["ok;;", "ok;&", "ok & &", "ok ||", "(ok", "{ ok }", "{ ok; } a", "(ok) a", "ok (", "ok a ()"],
  ...["if ok; fi", "if ok; then ok; done", "while ok; done", "for a in b; ok; done", "then a"],
  ...["do a { ok; }", "}", "done", "case a b", "case in", "case a in b ok;; esac", "[[ a ; ]]"],
  ...["case a in b) ok) ;; esac", "[[ a", "function", "f()", "f(a) { ok; }", "a=(b", "a=(b;)"],
  ...["ok $'a", "ok ${a", "ok ${a\\", "ok ${|ok;}", "ok $((1", "ok $(( '(' ')' ))", "ok `ok )`"],
  ...["ok $(ok <<X)", "ok <", "ok a(b)", "ok <<X\n$(\nX"],
])("%j cannot be read, and is opaque", (text) => {
  expect(actionFor(text)).toBe("ask");
});

test.each(["iffy", "fi.sh", "done2", "do-it", "thence", "format", "elsewhere", "'if'", "\\do"])(
  "%s is a command, not a keyword",
  (word) => {
    expect(actionFor(`ok; ${word}`)).toBe("passthrough");
  },
);

test("guards still read the commands, however spelled, of text that cannot be parsed", () => {
  expect(["hit; )", ") ; hit", ") ; /bin/hit"].map(actionFor)).toEqual(["deny", "deny", "deny"]);
});
