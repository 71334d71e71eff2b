import { ownValue, stringOr, type Fields } from "../values.js";
import { toolEventOf } from "./claude-events.js";
import type { CommandAdapter } from "./command-hook.js";
import type { ToolUse } from "./hook.js";
import {
  fieldsOfTool,
  mcpNamesOf,
  shellReadingsOf,
  withRuleKeys,
  type ToolMapping,
} from "./names.js";

export const GEMINI_TOOLS = /* @__PURE__ */ new Map<string, ToolMapping>([
  ["run_shell_command", ["bash"]],
  ["read_file", ["read"]],
  ["read_many_files", ["read", { include: "paths" }]],
  ["write_file", ["write"]],
  ["replace", ["edit"]],
  ["grep_search", ["grep", { dir_path: "path", include_pattern: "glob" }]],
  ["glob", ["glob", { dir_path: "path" }]],
  ["list_directory", ["glob", { dir_path: "path" }]],
  ["google_web_search", ["web_search"]],
]);

export const GEMINI_ADAPTER: CommandAdapter = {
  toolUseOf: geminiToolUse,
  replyTo: ({ action, reason }) => (action === "allow" ? undefined : { decision: action, reason }),
};

function geminiToolUse(event: Fields): ToolUse {
  const { name, input, cwd } = toolEventOf(event);
  const values = fieldsOfTool(input);
  const server = ownValue(event["mcp_context"], "server_name");
  const served = ownValue(event["mcp_context"], "tool_name");
  if (typeof server === "string" && typeof served === "string") {
    return { tool: `mcp__${server}__${served}`, arguments: values, cwd };
  }
  if (name.startsWith("mcp_")) {
    const readings = mcpNamesOf(name.slice("mcp_".length), "_");
    return { tool: name, readings, arguments: values, cwd };
  }
  const [tool, keys] = GEMINI_TOOLS.get(name) ?? [name];
  return {
    tool,
    readings: shellReadingsOf(tool),
    arguments: tool === "web_fetch" ? withPromptUrls(values) : withRuleKeys(values, keys),
    cwd,
    workdir: tool === "bash" ? stringOr(values["dir_path"], "") : undefined,
  };
}

/** Gemini's fetch takes prose, and fetches each URL in it. */
function withPromptUrls(values: Fields): Fields {
  const words = `${stringOr(values["url"], "")} ${stringOr(values["prompt"], "")}`.split(/\s+/);
  const urls = new Set(words.filter((word) => word.includes("://")).flatMap(urlsInWord));
  return { ...values, url: urls.size > 1 ? [...urls] : [...urls][0] };
}

/** The word from its first URL on, and each URL within it, as in `[https://a](https://b)`. */
function urlsInWord(word: string): string[] {
  const pieces = word.split(/(?=https?:\/\/)/i).filter((piece) => piece.includes("://"));
  return [pieces.join(""), ...pieces].map(withoutClosingMarks);
}

function withoutClosingMarks(url: string): string {
  let end = url.length;
  while (/[.,;:!?'"`*()<>\]]/.test(url.charAt(end - 1))) end--;
  // The bracket that closes an IPv6 address belongs to it.
  return url.slice(0, /\/\/\[[^\]/]*$/.test(url.slice(0, Math.min(end, 60))) ? end + 1 : end);
}
