import { expect, test } from "vitest";
import {
  anyText,
  hasInOrder,
  matchesGlob,
  restOfLine,
  restOfSegment,
} from "../../templates/text/globs.js";
import { linesOf } from "../../templates/text/lines.js";
import { expectMatches, under, withArguments } from "../support/tables.js";

const onParam = (rows) => under((a) => ({ params: { a } }), rows);
const onPaths = (rows) => under((paths) => ({ paths }), rows);
const asParam = (a) => withArguments({ a });
const asPath = (path) => withArguments({ path });
const broken = (before, after) => [..."\n\r\u2028\u2029"].map((char) => before + char + after);
const numbered = (count, patternOf) => Array.from({ length: count }, (_, at) => patternOf(at + 10));

test("globs outside paths stop only at line breaks", () =>
  expectMatches(
    onParam([
      ["word", ["word"], ["words", "sword", "Word", ""]],
      ["*", ["", "a/b", "\t\v\u2027\u202a"], broken("a", "b")],
      ["go*", ["go", "gone"], ["ago", ...broken("go", "")]],
      ["*go", ["go", "ago"], ["gone", ...broken("", "go")]],
      ["*go*", ["go", "agone"], ["og", ...broken("go", "")]],
      ["a*z", ["az", "a/z", "azz"], ["aza", "zaz", ...broken("a", "z")]],
      ["a?z", ["a/z", "a😀z"], ["az", "a..z", ...broken("a", "z")]],
      ["a*m*z", ["amz", "a/m/z", "ammzz"], ["azm", "amza", ...broken("a", "mz")]],
      ["a*m*", ["am", "a.m."], ["ma", ...broken("am", "")]],
      ["*[0-9]*x", ["1x", "a5b7x"], ["x", "x1", ...broken("", "1x")]],
      ["?*?", ["ab", "😀😀", "a😀b"], ["a", "😀"]],
      ["*\ude00*?", ["\ude00a", "a\ude00b"], ["😀a"]],
      ["[a-cx-z_]", ["a", "c", "y", "_"], ["d", "-", "", "aa", "A"]],
      ["[^a]", ["b", "^", "\n"], ["a"]],
      ["[a!^]", ["a", "!", "^"], ["b"]],
      ["[a-]", ["a", "-"], ["b"]],
      ["[😀-😂]", ["😁"], ["\ud83d", "😃"]],
      ["a\\?\\[\\\\", ["a?[\\"], ["ab[\\"]],
      ["(a|b).+$", ["(a|b).+$"], ["ax"]],
      ["a***/z", ["az", "a/b/z"], ["a"]],
    ]),
    asParam,
  ));

test("in paths one star stops at a slash, and two at a line break", () =>
  expectMatches(
    onPaths([
      ["*", ["a", "a\nb"], ["a/b"]],
      ["**", ["a/b"], broken("a", "b")],
      ["lib/*", ["lib/", "lib/a"], ["lib/a/b", "lib"]],
      ["lib/**/*.md", ["lib/a.md", "lib/a/b/c.md", "lib/a/\n.md"], ["lib/\n/a.md", "a.md"]],
      ["**/tmp/*", ["tmp/a", "a/tmp/tmp/b"], ["tmp/a/b", "tmp"]],
      ["**/key*", ["key", "a/monkeys"], ["key/a", "\n/key"]],
      ["**/tmp/**", ["tmp/", "a/tmp/b/c"], ["a/tmp", "tmp/\n"]],
      ["*/*/z", ["a/b/z", "\n/b/z"], ["a/z", "a/b/c/z"]],
      ["**/a?/*/**z", ["x/ab/c/d/z"], ["x/a//c/z", "\n/ab/c/z"]],
      ["a[!b]c", ["a/c"], ["abc"]],
    ]),
    asPath,
  ));

test("path globs can ignore case, as a Unicode regex does", () =>
  expectMatches(
    onPaths([
      ["Makefile", ["MAKEFILE", "Ma\u212aefile"], ["Makefiles"]],
      ["secrets/**", ["SECRETS/a/b", "ſecretſ/a"], ["secret/a"]],
      ["**/Été/*.[a-c]", ["a/éTÉ/x.B"], ["a/ete/x.b", "été/x/y.b"]],
    ]),
    asPath,
    { caseInsensitivePaths: true },
  ));

test("in hardened mode wildcards cross line breaks", () =>
  expectMatches(
    [
      ...onParam([
        ["a*", broken("a", "b"), ["ba"]],
        ["a?z", broken("a", "z"), ["az"]],
        ["a*m?*z", [...broken("a", "m.z"), ...broken("am.", "z")], ["amz"]],
      ]),
      [{ tools: "t*" }, ["any"], []],
    ],
    asParam,
    { hardened: true },
  ));

test("regexes are unanchored, case-sensitive and read by code point", () =>
  expectMatches(
    onParam([
      ["^.$", ["😀"], ["ab"]],
      ["\\p{Lu}", ["aÉ"], ["é"]],
      ["(?:push|pull) +origin$", ["git push  origin", "pull origin"], ["PUSH origin", "origin"]],
      ["colou?r|^hue", ["a color", "colours", "hues"], ["a hue"]],
    ]),
    asParam,
    { patternMode: "regex" },
  ));

test("lists that are long enough for a set, a trie or an index", () =>
  expectMatches(
    onParam([
      [numbered(30, (n) => `is${n}`), ["is10", "is39"], ["is1", "is40", "is100", ""]],
      [numbered(30, (n) => `a${n}b*`), ["a10b", "a39bc"], ["a10", "a40b", "", "a10b\n"]],
      [numbered(30, (n) => `*middle${n}*`), ["middle10", "a middle39 b"], ["middle4", "MIDDLE10"]],
      [
        [...numbered(20, (n) => `*.e${n}`), "?"],
        ["a.e10", "x.e11.e29", "z"],
        ["a.e10x", "zz"],
      ],
    ]),
    asParam,
  ));

test.each([
  [[restOfLine], "a\nb", false],
  [[anyText], "a\nb", true],
  [[restOfSegment, "/", restOfSegment], "a/b", true],
  [[restOfSegment, /\d/uy], "ab1", true],
  [[restOfSegment, /\d/uy], "a/1", false],
  [[anyText, /./uy, /./uy], "\ud800\udc00", false],
  [[anyText, "\udc00"], "\ud800\udc00", false],
  [[anyText, "b"], "\uffffb", true],
  [[anyText, "b"], "\0b", true],
])("matchesGlob, case %#", (parts, text, matches) => {
  expect(matchesGlob(text, parts)).toBe(matches);
});

test.each([
  [
    ["a", "z"],
    ["az", "a\nz", "azz"],
    ["a", "za", "baz", "aza"],
  ],
  [["ab", "ba"], ["abba"], ["aba"]],
  [
    ["", "m", ""],
    ["m", "amz"],
    ["", "az"],
  ],
  [
    ["a", "m", "m", "z"],
    ["ammz", "a.m.m.z"],
    ["amz", "azmm"],
  ],
  [["", "ab", "b"], ["abb", "babcb"], ["ab"]],
])("the texts %j in order, with anything between them", (parts, yes, no) => {
  expect([...yes, ...no].filter((text) => hasInOrder(text, parts))).toEqual(yes);
});

test("no star tries a place twice", () => {
  let steps = 0;
  const star = () => ++steps > 0;
  expect(matchesGlob("a".repeat(30), [star, "a", star, "a", star, "b"])).toBe(false);
  expect(steps).toBeLessThanOrEqual(3 * 30);
});

test("a list kept as one text has no empty first or last entry", () => {
  expect(linesOf("\nab\nc\n")).toEqual(["ab", "c"]);
});
