import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, expect, test, vi } from "vitest";
import { CLAUDE_CODE_ADAPTER } from "../../templates/hosts/claude-code.js";
import { blockOnFailure, runCommandHook } from "../../templates/hosts/command-hook.js";

const EVENT = { tool_name: "Bash", tool_input: { command: "a; b" }, cwd: "/ws" };
const PASSTHROUGH = { action: "passthrough", reason: null };

vi.stubEnv("CLAUDE_PROJECT_DIR", "");

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

/** The call that the hook makes of an event, and what it writes for a decision. */
async function run(event, decision = PASSTHROUGH) {
  const { readFileSync } = fs;
  const stdin = Buffer.from(`\ufeff${JSON.stringify(event)}\n`);
  vi.spyOn(fs, "readFileSync").mockImplementation((file, encoding) =>
    file === 0 ? stdin.toString(encoding) : readFileSync(file, encoding),
  );
  const write = vi.spyOn(fs, "writeFileSync").mockImplementation(() => {});
  syncBuiltinESMExports();
  const decide = vi.fn(() => decision);
  await runCommandHook({ decide, mode: "enforce" }, CLAUDE_CODE_ADAPTER);
  return { call: decide.mock.calls[0][0], written: write.mock.calls };
}

test.each([
  ["Bash", "bash"],
  ["Monitor", "bash"],
  ["PowerShell", "pwsh"],
  ["Read", "read"],
  ["Edit", "edit"],
  ["NotebookEdit", "edit"],
  ["Write", "write"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"],
  ["mcp__Files__list", "mcp__Files__list"],
])("the tool %s is %s to rules", async (tool_name, tool) => {
  expect((await run({ ...EVENT, tool_name })).call.tool).toBe(tool);
});

test("a call has the host's facts, and no opinion prints nothing", async () => {
  const { env, platform } = process;
  const { call, written } = await run(EVENT);
  const facts = { cwd: "/ws", root: "/ws", home: env.HOME, agents: ["main"], env, platform };
  expect(call).toStrictEqual({ tool: "bash", arguments: EVENT.tool_input, ...facts });
  expect(written).toEqual([]);
});

test("a subagent is named, and a notebook is a file", async () => {
  const notebook = { tool_name: "NotebookEdit", tool_input: { notebook_path: "/ws/n" } };
  const { call } = await run({ ...EVENT, ...notebook, agent_id: "7", agent_type: "Plan" });
  expect(call.agents).toEqual(["subagent", "preset:Plan"]);
  expect(call.arguments).toEqual({ notebook_path: "/ws/n", file_path: "/ws/n" });
});

test.each([
  ["deny", { command: "b", path: "p" }, "Why (b)"],
  ["ask", { path: "p", host: "h" }, "Why (p)"],
  ["ask", { host: "h" }, "Why (h)"],
  ["deny", { command: "b".repeat(201) }, `Why (${"b".repeat(200)})`],
  ["deny", { command: "a; b" }, "Why"],
  ["deny", undefined, "Why"],
  ["allow", { command: "b" }, "Why"],
])("the reason names a step that is only part of the call, case %#", async (action, step, why) => {
  const { written } = await run(EVENT, { action, reason: "Why", step });
  const hookSpecificOutput = {
    hookEventName: "PreToolUse",
    permissionDecision: action,
    permissionDecisionReason: why,
  };
  expect(written).toEqual([[1, `${JSON.stringify({ hookSpecificOutput })}\n`]]);
});

test.each([
  { ...EVENT, tool_name: 1 },
  { ...EVENT, cwd: null },
  { ...EVENT, tool_input: [] },
])("the event %j is refused", async (event) => {
  await expect(run(event)).rejects.toThrow("needs tool_name, tool_input and cwd");
});

test("a failure exits with 2, even if it cannot be shown", () => {
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  blockOnFailure(new Error("no disk"));
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/blocked: Error: no disk$/));
  expect(() => blockOnFailure(Object.create(null))).toThrow(TypeError);
  expect(exit.mock.calls).toEqual([[2], [2]]);
});
