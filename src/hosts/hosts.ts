import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLAUDE_CODE_ADAPTER } from "../../templates/hosts/claude-code.js";
import { CODEX_ADAPTER } from "../../templates/hosts/codex.js";
import type { CommandAdapter } from "../../templates/hosts/command-hook.js";
import { COPILOT_ADAPTER, COPILOT_SETTINGS } from "../../templates/hosts/copilot.js";
import { CURSOR_ADAPTER } from "../../templates/hosts/cursor.js";
import { GEMINI_ADAPTER } from "../../templates/hosts/gemini.js";
import { QWEN_ADAPTER } from "../../templates/hosts/qwen.js";
import { VSCODE_ADAPTER } from "../../templates/hosts/vscode.js";
import type { Fields } from "../../templates/values.js";
import type { Whereabouts } from "./command.js";
import { namedBy, type ManagedPlace, type UserPlace } from "./places.js";

/** How a hook is put into an agent's project. Paths start at the project's root. */
export interface Host {
  /** Where `install` writes the hook. */
  script: string;
  /** Files and folders that show that a project uses this host. */
  signs: string[];
  /** None where the host loads every script of a folder. */
  registry?: Registry;
  user: UserPlace;
  /** None where an administrator has no file for hooks. */
  managed?: ManagedPlace;
  /** The other hosts whose hooks it may run. */
  borrows?: string[];
  /** What is left for the user to do. */
  advice: string;
}

/** A settings file with a list of hooks for each event, under the key `hooks`. */
export interface Registry {
  file: string;
  /** What the file needs beside `hooks`. */
  preamble?: Fields;
  event: string;
  /** Further events that get the same entry. */
  otherEvents?: string[];
  /** Where handlers come in groups: the matcher that takes every tool. */
  matcher?: string;
  place: Whereabouts;
  /** The keys of the list of paths that a command in the host's sandbox may not write. */
  readOnlyList?: string[];
  handlerOf: (command: string) => Fields;
  /** The host's event for a shell command. */
  shellEvent: (command: string, cwd: string) => Fields;
  /** What reads that event. */
  adapter: CommandAdapter;
}

/** `onFailure` makes a time-out block too. */
const blockingHandler = (command: string) => ({ type: "command", command, onFailure: "block" });

const copilotHandler = (command: string) => ({
  type: "command",
  bash: command,
  powershell: command,
});

const VSCODE_SETTINGS = ".github/hooks/policyc-vscode.json";

const shellEventLikeClaudes =
  (hook_event_name: string, tool_name: string) => (command: string, cwd: string) => ({
    hook_event_name,
    cwd,
    tool_name,
    tool_input: { command },
  });

const HOST_TABLE = {
  "claude-code": {
    script: ".claude/hooks/policyc.mjs",
    signs: [".claude", "CLAUDE.md"],
    registry: {
      file: ".claude/settings.json",
      event: "PreToolUse",
      matcher: "*",
      place: { variable: "CLAUDE_PROJECT_DIR" },
      readOnlyList: ["sandbox", "filesystem", "denyWrite"],
      handlerOf: blockingHandler,
      shellEvent: shellEventLikeClaudes("PreToolUse", "Bash"),
      adapter: CLAUDE_CODE_ADAPTER,
    },
    user: { folder: namedBy("CLAUDE_CONFIG_DIR", ".claude"), file: "settings.json" },
    managed: {
      folders: {
        linux: "/etc/claude-code",
        darwin: "/Library/Application Support/ClaudeCode",
        win32: "C:/Program Files/ClaudeCode",
      },
      file: "managed-settings.d/policyc.json",
    },
    advice: "start Claude Code in this folder; started in one below, it does not load the hook",
  },
  codex: {
    script: ".codex/policyc.mjs",
    signs: [".codex", "AGENTS.md"],
    registry: {
      file: ".codex/hooks.json",
      event: "PreToolUse",
      matcher: "*",
      place: { settings: ".codex/hooks.json" },
      handlerOf: blockingHandler,
      shellEvent: shellEventLikeClaudes("PreToolUse", "Bash"),
      adapter: CODEX_ADAPTER,
    },
    user: {
      folder: namedBy("CODEX_HOME", ".codex"),
      file: "hooks.json",
      advice: "in Codex, trust the hook in /hooks; until then it is skipped",
    },
    managed: {
      folders: { linux: "/etc/codex", darwin: "/etc/codex", win32: "C:/ProgramData/OpenAI/Codex" },
      file: "requirements.toml",
      isOnlyFile: true,
      extras: (scripts, platform) => ({
        features: { hooks: true },
        hooks: { [platform === "win32" ? "windows_managed_dir" : "managed_dir"]: scripts },
      }),
    },
    advice: "in Codex, trust this project, and then the hook in /hooks; until then it is skipped",
  },
  gemini: {
    script: ".gemini/hooks/policyc.mjs",
    signs: [".gemini", "GEMINI.md"],
    registry: {
      file: ".gemini/settings.json",
      event: "BeforeTool",
      matcher: ".*",
      place: { variable: "GEMINI_PROJECT_DIR", settings: ".gemini/settings.json" },
      handlerOf: (command) => ({ type: "command", name: "policyc", command }),
      shellEvent: shellEventLikeClaudes("BeforeTool", "run_shell_command"),
      adapter: GEMINI_ADAPTER,
    },
    user: {
      folder: ({ home, env }) => join(env["GEMINI_CLI_HOME"] || home, ".gemini"),
      file: "settings.json",
    },
    managed: {
      folders: {
        linux: "/etc/gemini-cli",
        darwin: "/Library/Application Support/GeminiCli",
        win32: "C:/ProgramData/gemini-cli",
      },
      file: "settings.json",
      isOnlyFile: true,
      extras: () => ({ hooksConfig: { enabled: true } }),
    },
    advice: "start Gemini in this folder, and trust it; otherwise it does not load the hook",
  },
  copilot: {
    script: ".github/hooks/policyc.mjs",
    signs: [".github/hooks", ".github/copilot-instructions.md", ".github/instructions"],
    registry: {
      file: COPILOT_SETTINGS,
      preamble: { version: 1 },
      event: "preToolUse",
      place: { variable: "COPILOT_PROJECT_DIR", settings: COPILOT_SETTINGS },
      handlerOf: copilotHandler,
      shellEvent: (command, cwd) => ({ cwd, toolName: "bash", toolArgs: { command } }),
      adapter: COPILOT_ADAPTER,
    },
    user: { folder: namedBy("COPILOT_HOME", ".copilot"), file: "hooks/policyc.json" },
    managed: {
      folders: {
        linux: "/etc/github-copilot",
        darwin: "/etc/github-copilot",
        win32: "C:/ProgramData/GitHub/Copilot",
      },
      file: "policy.d/policyc.json",
    },
    borrows: ["vscode", "claude-code"],
    advice: "start Copilot in this folder, and trust it; otherwise it does not load the hook",
  },
  opencode: {
    script: ".opencode/plugins/policyc.js",
    signs: [".opencode", "opencode.json", "opencode.jsonc"],
    user: {
      folder: (account) => join(namedBy("XDG_CONFIG_HOME", ".config")(account), "opencode"),
      // Not the name of a project's plugin, which could take its place.
      file: "plugins/policyc-user.js",
    },
    managed: {
      folders: {
        linux: "/etc/opencode",
        darwin: "/Library/Application Support/opencode",
        win32: "C:/ProgramData/opencode",
      },
      file: "opencode.json",
      isOnlyFile: true,
      extras: (scripts, platform) => ({
        plugin: [pathToFileURL(`${scripts}/opencode.mjs`, { windows: platform === "win32" }).href],
      }),
    },
    advice: "restart OpenCode, now and after each change to the policy",
  },
  cursor: {
    script: ".cursor/hooks/policyc.mjs",
    signs: [".cursor", ".cursorrules"],
    registry: {
      file: ".cursor/hooks.json",
      preamble: { version: 1 },
      event: "preToolUse",
      otherEvents: ["beforeMCPExecution"],
      place: { variable: "CURSOR_PROJECT_DIR", settings: ".cursor/hooks.json" },
      handlerOf: (command) => ({ command, failClosed: true }),
      shellEvent: shellEventLikeClaudes("preToolUse", "Shell"),
      adapter: CURSOR_ADAPTER,
    },
    user: { folder: ({ home }) => join(home, ".cursor"), file: "hooks.json" },
    managed: {
      folders: {
        linux: "/etc/cursor",
        darwin: "/Library/Application Support/Cursor",
        win32: "C:/ProgramData/Cursor",
      },
      file: "hooks.json",
      isOnlyFile: true,
    },
    borrows: ["claude-code"],
    advice: "open this folder in Cursor, and trust it; otherwise it does not load the hook",
  },
  vscode: {
    script: ".github/hooks/policyc-vscode.mjs",
    // `.vscode` alone is a sign of the editor, and not of its agent.
    signs: [".vscode/mcp.json"],
    // In Copilot's format, since Copilot loads this file too.
    registry: {
      file: VSCODE_SETTINGS,
      preamble: { version: 1 },
      event: "preToolUse",
      place: { variable: "COPILOT_PROJECT_DIR", settings: VSCODE_SETTINGS },
      handlerOf: copilotHandler,
      shellEvent: shellEventLikeClaudes("PreToolUse", "run_in_terminal"),
      adapter: VSCODE_ADAPTER,
    },
    user: { folder: ({ home }) => join(home, ".copilot"), file: "hooks/policyc-vscode.json" },
    borrows: ["copilot", "claude-code"],
    advice: "open this folder in VS Code, and trust it; otherwise it does not load the hook",
  },
  qwen: {
    script: ".qwen/hooks/policyc.mjs",
    signs: [".qwen", "QWEN.md"],
    registry: {
      file: ".qwen/settings.json",
      event: "PreToolUse",
      matcher: ".*",
      place: { variable: "QWEN_PROJECT_DIR", settings: ".qwen/settings.json" },
      // On Windows it would take cmd.exe, which cannot run the command.
      handlerOf: (command) => ({ type: "command", name: "policyc", command, shell: "bash" }),
      shellEvent: shellEventLikeClaudes("PreToolUse", "run_shell_command"),
      adapter: QWEN_ADAPTER,
    },
    // It has system settings too, but drops their hooks once a user and a project have their own.
    user: {
      folder: namedBy("QWEN_HOME", ".qwen"),
      file: "settings.json",
      onWindows: { shell: "powershell" },
    },
    advice: "start Qwen Code in this folder; started in one below, it does not load the hook",
  },
  pi: {
    script: ".pi/extensions/policyc.js",
    signs: [".pi"],
    user: { folder: namedBy("PI_CODING_AGENT_DIR", ".pi/agent"), file: "extensions/policyc.js" },
    advice: "start pi in this folder, and restart it after each change to the policy",
  },
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOST_TABLE;
export const HOSTS: Record<HostName, Host> = HOST_TABLE;
export const HOST_NAMES = Object.keys(HOSTS) as HostName[];
/** Those that `install` takes where nothing shows which are in use. */
export const USUAL_HOSTS: HostName[] = ["claude-code", "codex", "gemini", "copilot", "opencode"];

export function isHostName(name: string): name is HostName {
  return Object.hasOwn(HOSTS, name);
}
