import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { hookCommand } from "../../src/hosts/command.js";
import { HOST_NAMES, HOSTS } from "../../src/hosts/hosts.js";
import { JsonText } from "../../src/hosts/json-text.js";
import { withHook, withReadOnlyFolder } from "../../src/hosts/registration.js";
import { partsFoundIn, withoutHook } from "../../src/hosts/unregistration.js";
import { withHooksListed, withHooksUnlisted } from "../../src/project/add-hooks.js";

const json = (text) => new JsonText({ path: "s.json", text });
function registrationOf(host) {
  const { registry, script } = HOSTS[host];
  return { registry, script, command: hookCommand(script, registry.place), shielded: "./a" };
}
const registered = (text, registration) =>
  withReadOnlyFolder(withHook(json(text), registration), registration);
function roundTrip(text, host) {
  const registration = registrationOf(host);
  const found = partsFoundIn(json(text), registration);
  return withoutHook(registered(text, registration), registration, found)?.source.text;
}
const CLAUDE = registrationOf("claude-code");
const HANDLER = CLAUDE.registry.handlerOf(CLAUDE.command);
const taken = (settings) => withoutHook(json(JSON.stringify(settings)), CLAUDE, {})?.source.text;

const gap = fc.constantFrom("", " ", "\n", "\n  ", "\r\n\t", " // a, b \n ", " /* c, */ ");
const container = ([open, close], items) =>
  fc.tuple(items, fc.infiniteStream(gap), fc.boolean()).map(([all, gaps, trails]) => {
    const next = () => gaps.next().value;
    const inner = all.map((item) => next() + item + next()).join(",");
    return open + inner + (trails && all.length > 0 ? "," : "") + next() + close;
  });
const list = (...items) => container("[]", fc.subarray(items));
const object = (values) =>
  container(
    "{}",
    fc
      .record(values, { requiredKeys: [] })
      .map((fields) => Object.entries(fields).map(([key, value]) => `"${key}": ${value}`)),
  );

test.each(HOST_NAMES.filter((host) => HOSTS[host].registry))(
  "settings of any layout come back byte for byte, in %s",
  (host) => {
    const { event, preamble } = HOSTS[host].registry;
    const entries = list('{ "matcher": "*", "hooks": [{ "command": "lint" }] }', '{ "bash": "b" }');
    const settings = object({
      version: fc.constant("1"),
      hooks: object({ Stop: entries, [event]: entries }),
      sandbox: object({ filesystem: object({ denyWrite: list('"./a"', '"~/b"') }) }),
      model: fc.constant('"a // b"'),
    });
    fc.assert(
      fc.property(settings, gap, (text, end) => {
        // Hooks with no version are no valid settings, and the version stays to keep them running.
        const { version, hooks = {} } = parse(text);
        fc.pre(!preamble || version === 1 || Object.keys(hooks).length === 0);
        expect(roundTrip(text + end, host)).toBe(text + end);
      }),
      { numRuns: 300 },
    );
  },
);

describe("to take a hook out", () => {
  test("leaves no file where it had nothing else", () => {
    expect(withoutHook(registered("{}\n", CLAUDE), CLAUDE, {})).toBeUndefined();
  });

  test("keeps what was added since, even in its own group", () => {
    const lint = { command: "lint" };
    const hooks = { PreToolUse: [{ matcher: "*", hooks: [HANDLER, lint] }], Stop: [] };
    expect(JSON.parse(taken({ hooks }))).toEqual({
      hooks: { PreToolUse: [{ matcher: "*", hooks: [lint] }], Stop: [] },
    });
    const commented = registered("{}", CLAUDE).source.text.replace("[", "[ // mine");
    const left = withoutHook(json(commented), CLAUDE, {}).source.text;
    expect([left.includes("// mine"), parse(left)]).toEqual([true, { hooks: { PreToolUse: [] } }]);
  });

  test("finds it with a time-out added, and under an event that it once had", () => {
    const entries = [{ matcher: "*", hooks: [{ ...HANDLER, timeout: 9 }] }];
    expect(taken({ a: 1, hooks: { PreToolUse: entries, PermissionRequest: entries } })).toBe(
      '{"a":1}',
    );
  });

  test.each(["Bash", "*"])(
    "stops at a user's own handler for %s that needs the script",
    (matcher) => {
      const own = { matcher, hooks: [{ command: `lint && node ${CLAUDE.script}` }] };
      expect(() => taken({ hooks: { PreToolUse: [own] } })).toThrow(
        "s.json:1: a handler of your own",
      );
    },
  );
});

describe("a config's hosts", () => {
  test.each([
    ["policies:\n  - files: a # why\n    cases: b\n", false],
    ["\uFEFFpolicies:\r\n  - files:\r\n      - a\r\n  - files: b", false],
    ["policies: [{ files: a }]", false],
    ["policies:\n  - files: a # why", false],
    ["policies:\n  - hooks: [] # these\n    files: a\n", false],
    ["policies:\n  - files: a\n    hooks: []\n", true],
    ["policies:\n  - files: a\n    hooks: [ copilot ]\n", false],
    ["policies:\n  - files: a\n    hooks:\n      - copilot # why\n    log: true\n", false],
  ])("are taken out as they were put in: %j", (text, keepsList) => {
    const hosts = ["codex", "gemini"];
    expect(withHooksUnlisted(withHooksListed(text, 0, hosts), 0, hosts, keepsList)).toBe(text);
  });

  test.each([
    ["[codex, gemini]", " [gemini]"],
    ['[\n      "codex",\n      gemini,\n    ]', " [\n      gemini,\n    ]"],
    ["[\n      gemini, # a, \n      codex\n    ]", " [\n      gemini, # a, \n    ]"],
    ["\n    - codex # why\n    - gemini", " \n    - gemini"],
    ["# why\n      - codex", " [] # why"],
  ])("that were written by hand: %j", (before, after) => {
    const config = (hooks) => `policies:\n  - files: a\n    hooks:${hooks}\n    log: true\n`;
    expect(withHooksUnlisted(config(` ${before}`), 0, ["codex"], true)).toBe(config(after));
  });

  test("are not edited through an alias", () => {
    const text = "policies:\n  - { files: a, hooks: &h [codex] }\n  - { files: b, hooks: *h }\n";
    for (const index of [0, 1])
      expect(withHooksUnlisted(text, index, ["codex"], true)).toBeUndefined();
  });
});
