import type { ProgramTable } from "../../templates/effects/table.js";
import type { Hook } from "../../templates/hosts/hook.js";
import { modeOfLayers } from "../../templates/hosts/layers.js";
import { js, type Code } from "../emit/code.js";
import type { Script } from "../emit/module-code.js";
import { ADAPTERS, type HookName } from "./adapters.js";
import { HOSTS, isHostName } from "./hosts.js";
import { interpretersIn } from "./interpreters.js";

export interface HookSettings {
  hosts: HookName[];
  mode: Hook["mode"];
  approves: boolean;
  /** Whether the module reads a call into its effects. */
  hasSteps: boolean;
  programs: ProgramTable;
  /** The code of its `HookSources`. */
  sources?: Code | undefined;
}

/** The lines that make a policy's module a hook. `path` is from the project's root, if it lies there. */
export function hookScript(host: HookName, settings: HookSettings, path?: string): Script {
  const { kind, start } = ADAPTERS[host];
  const started = start(
    hookCode(js`${host}`, path ? placeCode(host, path) : js`undefined`, settings),
  );
  if (kind === "proxy") return { start: js``, end: js`${started}.catch(stopMcpGuard);` };
  if (kind === "plugin") return { start: js``, end: pluginCode(host, started), hidesModule: true };
  // The first line covers a failure to build the module's tables too.
  return {
    start: js`process.on("uncaughtException", ${failureHandlerOf(settings)});`,
    end: js`${started}.catch(${failureHandlerOf(settings)});`,
  };
}

/** What any of a hook's layers needs. */
export function settingsOfAll(layers: HookSettings[]): HookSettings {
  return {
    hosts: [...new Set(layers.flatMap(({ hosts }) => hosts))],
    mode: modeOfLayers(layers),
    approves: layers.some(({ approves }) => approves),
    hasSteps: layers.some(({ hasSteps }) => hasSteps),
    programs: Object.fromEntries(layers.flatMap(({ programs }) => Object.entries(programs))),
  };
}

export function failureHandlerOf({ mode }: HookSettings): Code {
  return mode === "observe" ? js`passOnFailure` : js`blockOnFailure`;
}

/** OpenCode calls every export as a plugin, and pi the default one. */
export function pluginCode(host: HookName, started: Code): Code {
  const exported = host === "pi" ? js`default` : js`const Policy =`;
  return js`export ${exported} async (context) => ${started};`;
}

/** The code of a `ScriptPlace`. */
export function placeCode(host: HookName, path: string, ownFolder?: Code): Code {
  const variable = isHostName(host) ? HOSTS[host].registry?.place.variable : undefined;
  const start = variable ? js`process.env[${variable}]` : js`undefined`;
  const where = ownFolder ? js`ownFolder: ${ownFolder}` : js`path: ${path}`;
  return js`{ url: import.meta.url, ${where}, start: ${start} }`;
}

/** The code of a `Hook`. */
export function hookCode(host: Code, place: Code, settings: HookSettings): Code {
  const { mode, approves, hasSteps, programs, sources = js`undefined` } = settings;
  const onlyReads = hasSteps
    ? js`(call) => hasOnlyReads(readCall(call, PROGRAMS))`
    : js`isReadingTool`;
  const machineFrom = hasSteps ? js`nodeMachine` : js`undefined`;
  const argumentsToLog = mode === "enforce" ? js`undefined` : loggedArgumentsCode(programs);
  return js`{
host: ${host}, hosts: ${settings.hosts}, decide, onlyReads: ${onlyReads}, machineFrom: ${machineFrom}, script: ${place}, mode: ${mode}, argumentsToLog: ${argumentsToLog}, approves: ${approves}, sources: ${sources} }`;
}

function loggedArgumentsCode(programs: ProgramTable): Code {
  const { shells, launchers, others } = interpretersIn(programs);
  return js`(call) => loggedArguments(call, { shells: ${shells}, launchers: ${launchers}, others: ${others} })`;
}
