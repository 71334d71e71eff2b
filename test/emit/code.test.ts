import { expect, test } from "vitest";
import { comment, identifier, js, lines, member, paragraphs } from "../../src/emit/code.js";
import { propertyKey, stringLines } from "../../src/emit/code.js";
import {
  lineComment,
  regexLiteral,
  stringLiteral,
  templateLiteral,
} from "../../src/emit/escape.js";
import { layOutJson } from "../../src/emit/json-layout.js";
import { Tables } from "../../src/emit/tables.js";
import { times } from "../support/ir.js";

test.each([
  [js`f(${"a"}, ${[1, -0, 0, null, true, ["b"]]})`, 'f("a", [1, -0, 0, null, true, ["b"]])'],
  [lines([js`a`, js`b`]), "a\nb"],
  [paragraphs([js`a`, js`b`]), "a\n\nb"],
  [comment(["a", ""], "  "), "  // a\n  //"],
  [member(js`o`, "$a_1"), "o.$a_1"],
  [member(js`o`, "1a"), 'o["1a"]'],
  [member(js`o`, "a-"), 'o["a-"]'],
  [propertyKey("a"), "a"],
  [propertyKey("a b"), '"a b"'],
  [propertyKey("__proto__"), '["__proto__"]'],
  [stringLines(["a.b", "*/c"]), "/* @__PURE__ */ linesOf(`\na.b\n*/c\n`)"],
  [stringLines(["a", "b`c"]), '["a", "b`c"]'],
  [stringLines([""]), '[""]'],
])("code, case %#", (code, text) => {
  expect(code.text).toBe(text);
});

test("only the trusted parts of code name helpers", () => {
  expect([...js`first(${"text"}, ${[js`inner`]}).method(1e3)`.words]).toEqual(["first", "inner"]);
  expect([...js`${1}`.words, ...lines([]).words]).toEqual([]);
  expect(() => identifier("a b")).toThrow('Not an identifier: "a b"');
});

test.each([
  [
    stringLiteral,
    "\x7f\u{e0001}é<b></SCRIPT<!--",
    '"\\u007f\\udb40\\udc01é<b>\\u003c/SCRIPT\\u003c!--"',
  ],
  [templateLiteral, "`\\${a}$b", "`\\`\\\\\\${a}$b`"],
  [(source) => regexLiteral(source, "u"), "/\\/\ud83d\n<!--", "/\\/\\/\\u{d83d}\\u000a<!-\\x2d/u"],
  [lineComment, "a@b #1 x-ignore eslint-plugin @_A_", "// a@b #1 x-ignore eslint-plugin @_A_"],
  [
    lineComment,
    "@license #__NO_X__ #sourceURL",
    "// \\u0040license \\u0023__NO_X__ \\u0023sourceURL",
  ],
  [lineComment, "#  sourceMappingURL", "// \\u0023  sourceMappingURL"],
  [lineComment, "eslint-disable prettier-ignore", "// eslint\\u002ddisable prettier\\u002dignore"],
])("escaping, case %#", (escape, text, escaped) => {
  expect(escape(text)).toBe(escaped);
});

test("a row has its keys, its decision and its test on a line each", () => {
  const row = { keys: null, action: "ask", tags: ["a", "\u2028"], n: 1, if: [true] };
  expect(layOutJson(row)).toBe(
    '{"keys": null,\n    "action": "ask", "tags": ["a", "\\u2028"], "n": 1,\n    "if": [true]}',
  );
});

test("a list that is wider than 200 characters has an entry a line", () => {
  const [fits, wide] = [193, 194].map((length) => "a".repeat(length));
  expect(layOutJson([fits, "b"])).toBe(`["${fits}", "b"]`);
  expect(layOutJson(["c", [wide, "b"]])).toBe(`["c",\n      ["${wide}",\n        "b"]]`);
});

test("a constant is named for its content, and declared once", () => {
  const tables = new Tables();
  const names = [
    tables.add("set", "a b c d e f", js`1`),
    tables.add("other", "", js`1`),
    tables.add("set", "a b c d e", js`2`, js`Type`),
  ].map(({ text }) => text);
  expect(names).toEqual([
    "SET_A_B_C_D_E",
    names[0],
    expect.stringMatching(/^SET_A_B_C_D_E_\w{4}$/),
  ]);
  expect(tables.declarations.map(({ text }) => text)).toEqual([
    `const ${names[0]} = 1;`,
    `const ${names[2]}: Type = 2;`,
  ]);
});

test("a list of over 24 gets a constant", () => {
  const listOf = (count) => new Tables().list(times(count, (at) => `a${at}`)).text;
  expect([JSON.parse(listOf(24)).length, listOf(25)]).toEqual([24, "LIST_A0"]);
});
