import { afterEach, expect, test, vi } from "vitest";
import { interpret } from "../../src/index.js";
import { ruleOn } from "../../templates/hosts/hook.js";
import { rule, sourceOf } from "../support/modules.js";

const USE = { tool: "bash", arguments: { command: "a; b" }, cwd: "/ws/sub" };
afterEach(() => vi.unstubAllEnvs());

async function callOf(use, rootUrl) {
  vi.stubEnv("HOME", "/home/me");
  const decide = vi.fn(() => ({ action: "passthrough" }));
  expect(await ruleOn({ decide, rootUrl, mode: "enforce" }, { ...USE, ...use })).toBeUndefined();
  return decide.mock.calls[0][0];
}

test("a call has the host's facts", async () => {
  const { env, platform } = process;
  const facts = { root: "/my ws", home: "/home/me", agents: ["main"], env, platform };
  expect(await callOf({}, new URL("file:///my%20ws/"))).toStrictEqual({ ...USE, ...facts });
  expect((await callOf({ workdir: "../other" })).cwd).toBe("/ws/other");
});

test("the root is the host's, or else the script's unless that is home, or else the cwd", async () => {
  expect((await callOf({ root: "/named" }, new URL("file:///ws/"))).root).toBe("/named");
  expect((await callOf({}, new URL("file:///home/me/"))).root).toBe("/ws/sub");
  expect((await callOf({ workdir: "/" })).root).toBe("/ws/sub");
});

test.each([
  ["deny", { command: "b", path: "p" }, "Why (b)"],
  ["ask", { path: "p", host: "h" }, "Why (p)"],
  ["ask", { host: "h" }, "Why (h)"],
  ["deny", { command: "b".repeat(201) }, `Why (${"b".repeat(200)})`],
  ["deny", { command: "a; b" }, "Why"],
  ["deny", undefined, "Why"],
  ["allow", { command: "b" }, "Why"],
])(
  "the reason names a step that is only part of the call, case %#",
  async (action, step, reason) => {
    const decide = () => ({ action, reason: "Why", step });
    expect(await ruleOn({ decide, mode: "enforce" }, USE)).toEqual({ action, reason });
  },
);

test.each([
  [{ deny: "mcp__a__b-c" }, "deny"],
  [{ ask: "mcp__a-b__c" }, "ask"],
  [{ deny: "a-b-c" }, "deny"],
  [{ allow: "mcp__a__*" }, undefined],
  [{ allow: "a-b-c" }, undefined],
  [{ allow: "mcp__a*" }, "allow"],
  [{ allow: "mcp__a__*", ask: "mcp__*" }, "ask"],
  [{ allow: "mcp__a*", deny: "*" }, "allow"],
  [{ ask: "mcp__a*", deny: "*" }, "ask"],
  [{ deny: "a-*", allow: "mcp__a*" }, "deny"],
])("a guard needs one reading of a name, and an allow all: %j", async (toolsByAction, action) => {
  const rules = Object.entries(toolsByAction).map(([action, tools]) => rule(action, { tools }));
  const { decide } = interpret([sourceOf({ rules })], { hardened: true });
  const use = { tool: "a-b-c", readings: ["mcp__a__b-c", "mcp__a-b__c"], arguments: {}, cwd: "/" };
  expect((await ruleOn({ decide, mode: "enforce" }, use))?.action).toBe(action);
});

test.each([
  ["/ws/sub", "/ws/keys/a", "deny"],
  ["/ws/sub", "keys/a", "allow"],
  ["/ws2", "/ws/keys/a", "deny"],
  ["/ws2", "keys/a", "deny"],
  ["/ws2", "/ws/a", "allow"],
  ["/ws2", "a", undefined],
])("outside the project, guards also start at the cwd: %s, %s", async (cwd, file_path, action) => {
  const rules = [rule("deny", { paths: "keys/**" }), rule("allow", { paths: "**" })];
  const { decide } = interpret([sourceOf({ rules })], { hardened: true });
  const use = { tool: "read", arguments: { file_path }, cwd, root: "/ws" };
  expect((await ruleOn({ decide, mode: "enforce" }, use))?.action).toBe(action);
});
