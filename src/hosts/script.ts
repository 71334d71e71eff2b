import type { Hook } from "../../templates/hosts/hook.js";
import { js } from "../emit/code.js";
import type { Script } from "../emit/module-code.js";
import { ADAPTERS, type Adapter, type HookName } from "./adapters.js";

export interface HookSettings {
  mode: Hook["mode"];
  /** How many folders below the project's root the script lies, if it lies in the project. */
  depth: number | undefined;
}

/** The lines that make a policy's module a hook. */
export function hookScript(host: HookName, { mode, depth }: HookSettings): Script {
  const rootUrl =
    depth === undefined
      ? js`undefined`
      : js`new URL(${"../".repeat(depth) || "./"}, import.meta.url)`;
  const { script }: Adapter = ADAPTERS[host];
  return script(js`{\nhost: ${host}, decide, rootUrl: ${rootUrl}, mode: ${mode} }`, mode);
}
