import { candidates, normalisePath } from "./candidates.js";
import { simpleCommands, type SimpleCommand } from "./commands.js";
import { isRecord, own, strings, text } from "./json.js";
import { urlHost } from "./network.js";
import { targetsAt, targetsIn, urlsInCommand, type Target } from "./targets.js";

/** All that rules can see of a call or a connection. */
export interface CallFacts {
  tool: string;
  agents: string[];
  platform: string;
  env: unknown;
  arguments: unknown;
  paths: string[];
  commands: SimpleCommand[];
  targets: Target[];
}

export function readCall(input: unknown, caseInsensitivePaths: boolean): CallFacts {
  const call = isRecord(input) ? input : {};
  const args = call["arguments"];
  const commands = candidates(args, "command");
  let split: SimpleCommand[] | undefined;
  return {
    tool: text(call["tool"]),
    agents: strings(call["agents"]),
    platform: text(call["platform"]),
    env: call["env"],
    arguments: args,
    paths: candidates(args, "path")
      .map((path) => normalisePath(path, text(call["cwd"], "/"), caseInsensitivePaths))
      .filter((path) => path !== ""),
    // Split only for a rule that asks, since the words take many times the memory of their text.
    get commands() {
      return (split ??= commands.flatMap(simpleCommands));
    },
    targets: [...candidates(args, "url"), ...commands.flatMap(urlsInCommand)].flatMap(targetsIn),
  };
}

export function readConnection(input: unknown, hardened: boolean): CallFacts {
  const { host, port, scheme, ips, agents, platform, env } = isRecord(input) ? input : {};
  const isOverlong = text(host).length > 1000 && /[%\P{ASCII}]|xn--/iu.test(text(host));
  const isRespelled = hardened && !/[/?#@\\\s]|^[^[]*:/.test(text(host)) && !isOverlong;
  const name = (isRespelled ? urlHost(text(host)) : undefined) ?? text(host);
  const knownPort = typeof port === "number" ? port : undefined;
  return {
    ...readCall({ agents, platform, env }, false),
    targets: targetsAt(name, knownPort, text(scheme), strings(ips)),
  };
}

export function variable({ env }: CallFacts, name: string): string[] {
  return strings([own(env, name)]);
}
