import type { HardenedDecision } from "../hardened/decision.js";
import type { Call } from "../rules/api.js";
import { isObject } from "../values.js";

export const TOOL_NAMES = /* @__PURE__ */ new Map([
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
]);

/** Answers one `PreToolUse` event. Whatever it throws, the script turns into a block. */
export async function runClaudeCodeHook(decide: (call: Call) => HardenedDecision): Promise<void> {
  // An import of node:fs would load much that is not needed, as would `process.stdin`.
  const fs =
    (process as Partial<typeof process>).getBuiltinModule?.("node:fs") ?? (await import("node:fs"));
  const call = callOfEvent(JSON.parse(fs.readFileSync(0, "utf8").trim()));
  const { action, reason, step } = decide(call);
  if (action === "passthrough") return;
  const part = step?.command ?? step?.path ?? step?.host;
  const isPart = action !== "allow" && part && !Object.values(call.arguments ?? {}).includes(part);
  const hookSpecificOutput = {
    hookEventName: "PreToolUse",
    permissionDecision: action,
    permissionDecisionReason: isPart ? `${reason} (${part.slice(0, 200)})` : reason,
  };
  fs.writeFileSync(1, `${JSON.stringify({ hookSpecificOutput })}\n`);
}

function callOfEvent(event: unknown): Call {
  const { tool_name, tool_input, cwd, agent_id, agent_type } = isObject(event)
    ? event
    : ({} as Record<string, unknown>);
  if (typeof tool_name !== "string" || typeof cwd !== "string" || !isObject(tool_input)) {
    throw new Error("the event needs tool_name, tool_input and cwd");
  }
  const preset = typeof agent_type === "string" ? [`preset:${agent_type}`] : [];
  return {
    tool: TOOL_NAMES.get(tool_name) ?? tool_name,
    arguments:
      tool_name === "NotebookEdit"
        ? { ...tool_input, file_path: tool_input["notebook_path"] }
        : tool_input,
    cwd,
    agents: [agent_id ? "subagent" : "main", ...preset],
    env: process.env,
    platform: process.platform,
  };
}

/** To the host, only exit code 2 is a block: a crash would let the call through. */
export function blockOnFailure(error: unknown): never {
  try {
    console.error(`The policy hook failed, so the call is blocked: ${String(error)}`);
  } finally {
    process.exit(2);
  }
}
