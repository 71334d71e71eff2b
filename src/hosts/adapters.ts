import { CLAUDE_CODE_TOOLS } from "../../templates/hosts/claude-code.js";
import { CODEX_TOOLS } from "../../templates/hosts/codex.js";
import { COPILOT_TOOLS } from "../../templates/hosts/copilot.js";
import { GEMINI_TOOLS } from "../../templates/hosts/gemini.js";
import type { Hook } from "../../templates/hosts/hook.js";
import type { ToolMapping } from "../../templates/hosts/names.js";
import { OPENCODE_TOOLS } from "../../templates/hosts/opencode.js";
import { js, type Code } from "../emit/code.js";
import type { Script } from "../emit/module-code.js";

/** How a script starts one of the adapters in `templates/hosts/`. */
export interface Adapter {
  /** The script's own lines. `hook` is the code of a `Hook`. */
  script: (hook: Code, mode: Hook["mode"]) => Script;
  /** The host's names for tools, and the names that rules see. */
  toolNames: ReadonlyMap<string, string>;
}

/** The first line covers a failure to build the module's tables too. */
const commandScript = (adapter: Code) => (hook: Code, mode: Hook["mode"]) => {
  const onFailure = mode === "observe" ? js`passOnFailure` : js`blockOnFailure`;
  return {
    start: js`process.on("uncaughtException", ${onFailure});`,
    end: js`runCommandHook(${hook}, ${adapter}).catch(${onFailure});`,
  };
};

/** OpenCode calls every export as a plugin. */
const openCodeScript = (hook: Code) => ({
  start: js``,
  end: js`export const Policy = async (context) => openCodePlugin(${hook}, context);`,
  hidesModule: true,
});

const mcpScript = (hook: Code) => ({
  start: js``,
  end: js`runMcpGuard(${hook}).catch(stopMcpGuard);`,
});

const namesIn = (tools: ReadonlyMap<string, ToolMapping>) =>
  new Map([...tools].map(([own, [seen]]) => [own, seen]));

/** By the name that `--hook` takes. schemas/config.schema.json lists these too. */
export const ADAPTERS = {
  "claude-code": { script: commandScript(js`CLAUDE_CODE_ADAPTER`), toolNames: CLAUDE_CODE_TOOLS },
  codex: { script: commandScript(js`CODEX_ADAPTER`), toolNames: namesIn(CODEX_TOOLS) },
  gemini: { script: commandScript(js`GEMINI_ADAPTER`), toolNames: namesIn(GEMINI_TOOLS) },
  copilot: { script: commandScript(js`COPILOT_ADAPTER`), toolNames: namesIn(COPILOT_TOOLS) },
  opencode: { script: openCodeScript, toolNames: namesIn(OPENCODE_TOOLS) },
  mcp: { script: mcpScript, toolNames: new Map() },
} satisfies Record<string, Adapter>;

export type HookName = keyof typeof ADAPTERS;
