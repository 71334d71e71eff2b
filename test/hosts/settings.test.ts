import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { hookCommand } from "../../src/hosts/command.js";
import { HOSTS } from "../../src/hosts/hosts.js";
import { JsonText } from "../../src/hosts/json-text.js";
import { withHook, withReadOnlyFolder } from "../../src/hosts/registration.js";
import { withHooksListed } from "../../src/project/add-hooks.js";

const { registry, script } = HOSTS["claude-code"];
const REGISTRATION = {
  registry,
  script,
  command: hookCommand(script, registry.place),
  shielded: "./a",
};
const HANDLER = registry.handlerOf(REGISTRATION.command);
const ENTRY = { matcher: "*", hooks: [HANDLER] };
const merged = (text) => withHook(new JsonText({ path: "s.json", text }), REGISTRATION).source.text;
const entriesOf = (text) => parse(text.trimStart()).hooks.PreToolUse;

function keepsEveryCharacter(before, after) {
  let next = 0;
  for (const character of after) if (character === before[next]) next++;
  return next === before.length;
}

test.each([
  ["{}", ["./a"]],
  ['{ "sandbox": { "enabled": true } }', ["./a"]],
  ['{ "sandbox": { "filesystem": { "denyWrite": ["~/b"] } } }', ["~/b", "./a"]],
  ['{ "sandbox": { "filesystem": { "denyWrite": ["./a"] } } }', ["./a"]],
])("Claude Code's sandbox may not write the shared files, given %s", (text, paths) => {
  const { source } = withReadOnlyFolder(new JsonText({ path: "s.json", text }), REGISTRATION);
  expect(parse(source.text).sandbox.filesystem.denyWrite).toEqual(paths);
  expect(keepsEveryCharacter(text, source.text)).toBe(true);
});

describe("a host's settings", () => {
  test.each([
    "{}",
    '{"a":[1,2]}',
    '\uFEFF{\r\n\t"a": 1\r\n}\r\n',
    '{\n  "a": 1, // a, b\n}',
    "{ // nothing yet\n}",
    '{ "hooks": { "Stop": [] } }',
    '{\n  "hooks": { "PreToolUse": [ /* none, so far */ ] }\n}',
    '{ "hooks": { "PreToolUse": [] }, "hooks": {} }',
    '{ "hooks": { "PreToolUse": [{ "matcher": "*", "hooks": [{ "command": "lint" }] }] } }',
    `{ "hooks": { "PreToolUse": [${JSON.stringify({ ...ENTRY, matcher: "Bash" })}] } }`,
    `{ "hooks": { "PreToolUse": [{ "hooks": [{ "command": "tee -a audit | node ${script}" }] }] } }`,
  ])("only gain the entry, and only once: %j", (text) => {
    const after = merged(text);
    expect(entriesOf(after).at(-1)).toEqual(ENTRY);
    expect(keepsEveryCharacter(text, after)).toBe(true);
    expect(merged(after)).toBe(after);
  });

  test("keep their indent, line ends and comments", () => {
    const settings = new JsonText({ path: "", text: '{\r\n\t"a": [1,  2] // why\r\n}' });
    expect(settings.append(settings.root, [3], "b").source.text).toBe(
      '{\r\n\t"a": [1,  2], // why\r\n\t"b": [\r\n\t\t3\r\n\t]\r\n}',
    );
  });

  test.each([
    { command: `node "$CLAUDE_PROJECT_DIR/${script}" || exit 2` },
    { command: `cd "$CLAUDE_PROJECT_DIR" && node ${script} 2>&1` },
    { ...HANDLER, async: true },
    { ...HANDLER, command: `${HANDLER.command} || true` },
  ])("have a pasted or weakened handler mended in place: %j", (handler) => {
    const settings = {
      hooks: { PreToolUse: [{ matcher: "*", hooks: [{ ...handler, timeout: 9 }] }] },
    };
    expect(entriesOf(merged(JSON.stringify(settings, null, 2)))).toEqual([
      { matcher: "*", hooks: [{ ...HANDLER, timeout: 9 }] },
    ]);
  });

  test.each([
    ['{\n"a": 1\n"b": 2 }', "s.json:3: not valid JSON: comma expected"],
    ["[]", "s.json:1: the settings must be an object"],
    ['{\n"hooks": null }', "s.json:2: an object is expected"],
    ['{ "hooks": {\n"PreToolUse": {} } }', "s.json:2: a list is expected"],
  ])("are refused by line: %j", (text, message) => {
    expect(() => merged(text)).toThrow(message);
  });
});

test.each([
  ["- files: a # why\n# end\n", "- files: a # why\n  hooks: [codex, gemini]\n# end\n"],
  [
    "- files:\r\n    - a\r\n\r\n- files: b",
    "- files:\r\n    - a\r\n  hooks: [codex, gemini]\r\n\r\n- files: b",
  ],
  ["- { files: a }", "- { files: a, hooks: [codex, gemini] }"],
  ["- hooks: []\n  files: a", "- hooks: [codex, gemini]\n  files: a"],
  ["- hooks: [copilot] # why", "- hooks: [copilot, codex, gemini] # why"],
  [
    "- hooks:\n    - copilot\n  files: a",
    "- hooks:\n    - copilot\n    - codex\n    - gemini\n  files: a",
  ],
])("a config only gains the hosts: %j", (before, after) => {
  const config = (policies) => `\uFEFFpolicies:\n${policies}`;
  expect(withHooksListed(config(before), 0, ["codex", "gemini"])).toBe(config(after));
});
