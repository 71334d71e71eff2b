import { expect, test } from "vitest";
import { loadPolicy } from "../../src/load/load.js";
import { rulebookOf, sourceOf } from "../support/modules.js";

const warningsIn = (text) =>
  loadPolicy([sourceOf(text)]).diagnostics.map(({ code, line, hint }) => `${code} ${line} ${hint}`);
const ruleFile = (match) =>
  `rules:\n  - action: deny\n    reason: a, b,\n    match:\n      ${match}`;

test.each([
  ["params: { force: yes }", "5 write `true`"],
  ["params: { force: [a, Off] }", "5 write `false`"],
  ["tools: bash,", "5 remove the comma"],
  ["tools: edit, write", "5 put a list in"],
  ["paths:\n        - a\n        - secrets/**,", "7 remove the comma"],
  ["params:\n        command: ls,", "6 remove the comma"],
])("%j draws a warning", (match, hint) => {
  expect(warningsIn(ruleFile(match))).toEqual([expect.stringContaining(`unquoted-text ${hint}`)]);
});

test.each([
  'params: { force: "yes" }',
  "params: { force: true }",
  "params:\n        command: echo a, b",
  "argv:\n        command: yes\n        args: a,b",
  "tools: 'a,'",
  "paths: src/*.{js,ts}",
])("%j is taken as meant", (match) => {
  expect(warningsIn(ruleFile(match))).toEqual([]);
});

test.each([
  ["eq", "yes", 1],
  ["in", '["a", no]', 1],
  ["eq", '"yes"', 0],
])("a rulebook's %s with %s has %i warnings", (operator, written, count) => {
  const text = JSON.stringify(rulebookOf([{ field: "vip", operator, value: "?" }]));
  expect(warningsIn(text.replace('"?"', written))).toEqual(
    Array(count).fill(expect.stringMatching(/^unquoted-text 1 write/)),
  );
});
