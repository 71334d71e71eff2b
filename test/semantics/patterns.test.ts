import picomatch from "picomatch";
import { expect, test } from "vitest";
import { bothEngines, rule } from "../support/modules.js";

async function matched(match, argumentsOf, texts, options) {
  const { decide } = await bothEngines({ rules: [rule("deny", match)] }, options);
  return texts.filter((text) => decide({ tool: "t", ...argumentsOf(text) }).action === "deny");
}
const asParam = (a) => ({ arguments: { a } });
const asPath = (path) => ({ arguments: { path }, cwd: "/ws" });

test.each([
  ["git *", ["git ", "git a/b"], ["git", "Git a", "git a\nb", "git a\u2028"]],
  ["*a*b*", ["ab", "xaxbx"], ["ba", "a\nb"]],
  ["a?c", ["abc", "a😀c", "a/c"], ["ac", "a\nc"]],
  ["[a-c]x", ["bx"], ["dx", "-x"]],
  ["[!a-c]", ["d", "/", "\n"], ["a", ""]],
  ["[\\]", ["\\"], ["]"]],
  ["\\*", ["*"], ["a"]],
  ["{a,b}", ["{a,b}"], ["a"]],
  ["a**/b", ["ab", "a/x/b"], ["a/"]],
  ["*a\nb*", ["xa\nbx"], ["x\na\nb"]],
])("the glob %j in params", async (pattern, yes, no) => {
  expect(await matched({ params: { a: pattern } }, asParam, [...yes, ...no])).toEqual(yes);
});

test.each([
  [
    "*.ts",
    ["a.ts", "./a.ts", "/ws/a.ts", ".ts", "a\n.ts"],
    ["src/a.ts", "/other/a.ts", "/wsx/a.ts"],
  ],
  ["**/.env", [".env", "a/b/.env", "prod.env", "a\\.env"], [".env/a"]],
  ["dir/**", ["dir/a/b", "dir/", "dir/../x"], ["dir", "a/../dir/b"]],
  ["a?b", ["a.b"], ["a/b"]],
  ["!a", ["!a"], ["b"]],
  ["/etc/**", [], ["/etc/hosts"]],
])("the glob %j in paths", async (pattern, yes, no) => {
  expect(await matched({ paths: pattern }, asPath, [...yes, ...no])).toEqual(yes);
});

test("where the dialects are the same, picomatch agrees", async () => {
  const paths = ["a.ts", "src/a.ts", "src/b/c.ts", "src/.x", "srcx/a.ts", "a.tsx"];
  for (const pattern of ["*.ts", "src/*", "src/**", "src/?.ts", "**/*.ts", "[a-c].ts*"]) {
    const second = paths.filter((path) => picomatch.isMatch(path, pattern, { dot: true }));
    expect(await matched({ paths: pattern }, asPath, paths)).toEqual(second);
  }
});

test("case-insensitive paths fold the glob and the root, and not regexes", async () => {
  const paths = ["SRC/É.ts", "/WS/src/é.TS", "lib/é.ts"];
  const options = { caseInsensitivePaths: true };
  expect(await matched({ paths: "src/é.*" }, asPath, paths, options)).toEqual(paths.slice(0, 2));
  const asRegex = { ...options, patternMode: "regex" };
  expect(await matched({ paths: "^src/" }, asPath, paths, asRegex)).toEqual([paths[1]]);
});

test("drives must match the root's", async () => {
  const onWindows = (path) => ({ arguments: { path }, cwd: "C:\\ws\\" });
  const paths = ["c:\\ws\\a", "C:/ws/a", "D:\\ws\\a", "/ws/a"];
  expect(await matched({ paths: "a" }, onWindows, paths)).toEqual(paths.slice(0, 2));
});

test("regexes are unanchored, and tools stay globs", async () => {
  const match = { tools: "?", params: { a: ["b+", "!^x"] } };
  const texts = ["abba", "a", "xb"];
  expect(await matched(match, asParam, texts, { patternMode: "regex" })).toEqual(["abba"]);
});

test("params look at every leaf, down to depth 8", async () => {
  const deep = (levels) => (levels === 0 ? "x" : [deep(levels - 1)]);
  const yes = [{ b: ["y", "x"] }, 1.5, true, deep(8)];
  const no = [null, [], ["x", "no"], deep(9)];
  const match = { params: { a: ["x", 1.5, true, "!no"] } };
  expect(await matched(match, asParam, [...yes, ...no])).toEqual(yes);
});

test("long lists of patterns keep their meaning", async () => {
  const numbers = Array.from({ length: 40 }, (_, n) => n + 10);
  const patterns = numbers.flatMap((n) => [`is${n}`, `starts${n}*`, `*has${n}*x`]);
  const yes = ["is49", "starts10!", "-has25-x"];
  const no = ["is50", "starts1", "starts10\n", "has25", "HAS25x"];
  expect(await matched({ params: { a: patterns } }, asParam, [...yes, ...no])).toEqual(yes);
});
