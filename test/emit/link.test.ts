import { expect, test } from "vitest";
import { link, readTemplates } from "../../src/emit/templates.js";

const HELPERS = new Map(
  [
    ["first", "function", ["LATE"]],
    ["EARLY", "constant", ["maker"]],
    ["unused", "function", ["first"]],
    ["second", "function", []],
    ["maker", "function", ["LATE", "EARLY"]],
    ["LATE", "constant", []],
  ].map(([name, kind, needs]) => [name, { name, kind, needs }]),
);

test.each([
  [["nothing"], []],
  [
    ["second", "first"],
    ["first", "second", "LATE"],
  ],
  [["EARLY"], ["LATE", "EARLY", "maker"]],
])("%j links in %j", (words, names) => {
  expect(link(HELPERS, words).map(({ name }) => name)).toEqual(names);
});

test("the templates are read once, each declaration with its kind and what it refers to", () => {
  const helpers = readTemplates();
  expect(readTemplates()).toBe(helpers);
  expect(["Fields", "NONE", "ownValue"].map((name) => helpers.get(name))).toMatchObject([
    { kind: "type", comment: "", needs: [] },
    { kind: "constant", comment: expect.stringMatching(/^\/\*\*.*\*\/\n$/) },
    { kind: "function", text: expect.stringMatching(/^function ownValue/), needs: ["isObject"] },
  ]);
});
