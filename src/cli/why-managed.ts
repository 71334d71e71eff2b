// An administrator's hooks come with no sources, so `why` asks the compiled ones. Only the administrator can change those.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decideUse, type DecideBy, type Hook, type ToolUse } from "../../templates/hosts/hook.js";
import { HOST_NAMES, type HostName } from "../hosts/hosts.js";
import { scriptPath } from "../hosts/scope.js";
import type { ManagedAnswer } from "../review/why/managed.js";
import type { Layer } from "../review/why/question.js";
import { Failure } from "./failure.js";

export function managedHostsIn(folder: string): HostName[] {
  return HOST_NAMES.filter((host) => existsSync(scriptPath(host, folder, "managed")));
}

/** Nothing is logged, and no approval is used. */
export async function managedAnswer(
  folder: string,
  host: HostName,
  use: ToolUse,
  facts: Layer["facts"],
): Promise<ManagedAnswer> {
  const hook = await managedHook(folder, host);
  const decideBy: DecideBy = (decide) =>
    decideUse(use, (tool, values = use.arguments) => {
      const call = { ...facts, tool, arguments: values };
      return { call, decision: decide(call) };
    });
  const { decision } = (await hook.outcomeOf?.(decideBy))?.decided ?? decideBy(hook.decide);
  const counts = hook.mode !== "observe" && (hook.approves || decision.action !== "allow");
  return { folder, decision: counts ? decision : undefined };
}

async function managedHook(folder: string, host: HostName): Promise<Hook> {
  const script = scriptPath(host, folder, "managed");
  try {
    // A second policy has a folder of its own, which only the host's script names.
    const [, way = ""] = / from "(.*)\/\w+\.mjs";$/m.exec(readFileSync(script, "utf8")) ?? [];
    const { HOOKS } = (await import(pathToFileURL(join(folder, way, "hosts.mjs")).href)) as {
      HOOKS: { hookFor: (host: string) => Hook };
    };
    return HOOKS.hookFor(host);
  } catch (error) {
    throw new Failure(`cannot ask the administrator's hook, ${script}: ${String(error)}`);
  }
}
