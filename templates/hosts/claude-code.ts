import { isObject, type Fields } from "../values.js";
import type { CommandAdapter } from "./command-hook.js";
import type { Ruling, ToolUse } from "./hook.js";

export const CLAUDE_CODE_TOOLS = /* @__PURE__ */ new Map([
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

export const CLAUDE_CODE_ADAPTER: CommandAdapter = {
  toolUseOf: claudeCodeToolUse,
  replyTo: preToolUseReply,
};

function claudeCodeToolUse({ tool_name, tool_input, cwd, agent_id, agent_type }: Fields): ToolUse {
  if (typeof tool_name !== "string" || typeof cwd !== "string" || !isObject(tool_input)) {
    throw new Error("the event needs tool_name, tool_input and cwd");
  }
  const preset = typeof agent_type === "string" ? [`preset:${agent_type}`] : [];
  return {
    tool: CLAUDE_CODE_TOOLS.get(tool_name) ?? tool_name,
    arguments:
      tool_name === "NotebookEdit"
        ? { ...tool_input, file_path: tool_input["notebook_path"] }
        : tool_input,
    cwd,
    root: process.env["CLAUDE_PROJECT_DIR"] || undefined,
    agents: [agent_id ? "subagent" : "main", ...preset],
  };
}

export function preToolUseReply({ action, reason }: Ruling): object {
  return {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: action,
      permissionDecisionReason: reason,
    },
  };
}
