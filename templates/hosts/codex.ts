import type { Fields } from "../values.js";
import { preToolUseReply, toolEventOf } from "./claude-events.js";
import type { CommandAdapter } from "./command-hook.js";
import { refusalOf, type Ruling, type ToolUse } from "./hook.js";
import {
  fieldsOfTool,
  patchArguments,
  shellReadingsOf,
  withRuleKeys,
  type ToolMapping,
} from "./names.js";

export const CODEX_TOOLS = /* @__PURE__ */ new Map<string, ToolMapping>([
  ["Bash", ["bash"]],
  ["apply_patch", ["edit"]],
  ["view_image", ["read", { path: "file_path" }]],
]);

export const CODEX_ADAPTER: CommandAdapter = { toolUseOf: codexToolUse, replyTo: codexReply };

/** Codex sends this after `PreToolUse`, when it is about to prompt. */
function isPermissionRequest(event: Fields): boolean {
  return event["hook_event_name"] === "PermissionRequest";
}

function codexToolUse(event: Fields): ToolUse {
  const { name, input, cwd, agents } = toolEventOf(event);
  const [tool, keys] = CODEX_TOOLS.get(name) ?? [name];
  const values = fieldsOfTool(input);
  return {
    tool,
    readings: shellReadingsOf(tool),
    arguments:
      name === "apply_patch" ? patchArguments(values["command"]) : withRuleKeys(values, keys),
    cwd,
    agents,
    isRepeat: isPermissionRequest(event),
  };
}

/** `PreToolUse` can only deny: an `ask` there would let the call run. */
function codexReply(ruling: Ruling, event: Fields): object | undefined {
  const { action, reason } = ruling;
  if (!isPermissionRequest(event)) {
    if (action === "allow") return undefined;
    return preToolUseReply({ action: "deny", reason: refusalOf(ruling) });
  }
  if (action === "ask") return undefined;
  const decision = { behavior: action, ...(action === "deny" && { message: reason }) };
  return { hookSpecificOutput: { hookEventName: "PermissionRequest", decision } };
}
