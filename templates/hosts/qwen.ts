import { stringOr, type Fields } from "../values.js";
import { denialReply, toolEventOf } from "./claude-events.js";
import type { CommandAdapter } from "./command-hook.js";
import type { ToolUse } from "./hook.js";
import { fieldsOfTool, shellReadingsOf, withFiles, withRuleKeys, type FileKeys } from "./names.js";

export const QWEN_TOOLS = /* @__PURE__ */ new Map([
  ["run_shell_command", "bash"],
  ["monitor", "bash"],
  ["read_file", "read"],
  ["zoom_image", "read"],
  ["display_image", "read"],
  ["write_file", "write"],
  ["notebook_edit", "edit"],
  ["grep_search", "grep"],
  ["list_directory", "glob"],
]);

const QWEN_FILE_KEYS = /* @__PURE__ */ new Map<string, FileKeys>([
  ["artifact", { read: ["file_path"] }],
  ["lsp", { read: ["filePath"] }],
]);

/** Qwen Code runs its hooks after its own prompt, so it can only be told to deny. */
export const QWEN_ADAPTER: CommandAdapter = { toolUseOf: qwenToolUse, replyTo: denialReply };

function qwenToolUse(event: Fields): ToolUse {
  const { name, input, cwd } = toolEventOf(event);
  const tool = QWEN_TOOLS.get(name) ?? name;
  const values = fieldsOfTool(input);
  const fileKeys = QWEN_FILE_KEYS.get(name);
  return {
    tool,
    readings: shellReadingsOf(tool),
    arguments:
      name === "notebook_edit" ? withRuleKeys(values, { notebook_path: "file_path" }) : values,
    ...(fileKeys && withFiles(values, fileKeys)),
    cwd,
    cannotAsk: true,
    workdir: tool === "bash" ? stringOr(values["directory"], "") : undefined,
  };
}
