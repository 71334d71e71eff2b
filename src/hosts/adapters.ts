import { CLAUDE_CODE_TOOLS } from "../../templates/hosts/claude-code.js";
import { js, type Code } from "../emit/code.js";
import type { Script } from "../emit/module-code.js";

/** How a script starts one of the adapters in `templates/hosts/`. */
export interface Adapter {
  /** The script's own lines. `hook` is the code of a `Hook`. */
  script: (hook: Code) => Script;
  /** The host's names for tools, and the names that rules see. */
  toolNames: ReadonlyMap<string, string>;
}

/** The first line covers a failure to build the module's tables too. */
const commandScript = (adapter: Code) => (hook: Code) => ({
  start: js`process.on("uncaughtException", blockOnFailure);`,
  end: js`runCommandHook(${hook}, ${adapter}).catch(blockOnFailure);`,
});

const mcpScript = (hook: Code) => ({
  start: js``,
  end: js`runMcpGuard(${hook}).catch(stopMcpGuard);`,
});

/** By the name that `--hook` takes. schemas/config.schema.json lists these too. */
export const ADAPTERS = {
  "claude-code": { script: commandScript(js`CLAUDE_CODE_ADAPTER`), toolNames: CLAUDE_CODE_TOOLS },
  mcp: { script: mcpScript, toolNames: new Map() },
} satisfies Record<string, Adapter>;

export type HookName = keyof typeof ADAPTERS;
