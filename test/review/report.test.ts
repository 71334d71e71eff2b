import { expect, test } from "vitest";
import { callView, fieldsView } from "../../src/review/report/input-view.js";

const textOf = ({ markup }) =>
  markup
    .replace(/<\/?(?:small|code)>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test.each([
  [{ tool: "bash", arguments: { command: "cat a > b" }, cwd: "/p" }, 'bash cat a > b cwd: "/p"'],
  [{ tool: "bash", arguments: { command: "ls", timeout: 5 } }, "bash ls timeout: 5"],
  [{ tool: "bash", arguments: { command: "ls\u00a0a\n" } }, 'bash command: "ls\\u00a0a\\n"'],
  [{ tool: "t ", arguments: [1] }, '"t " arguments: [1]'],
])("a report shows all of the call %j", (call, text) => {
  expect(textOf(callView(call))).toBe(text);
});

test("a report tells a nested field from a key with a dot", () => {
  expect(textOf(fieldsView({ a: { b: 1, c: {} }, "a.b": "1" }))).toBe(
    'a.b: 1, a.c: {}, "a.b": "1"',
  );
  expect(textOf(fieldsView({}))).toBe("{}");
});
