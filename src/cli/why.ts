import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { Option, type Command } from "commander";
import type { ToolUse } from "../../templates/hosts/hook.js";
import { CREDENTIAL_MASK } from "../../templates/hosts/log-credentials.js";
import type { LogEntry } from "../../templates/hosts/log.js";
import { isShellTool } from "../../templates/hosts/names.js";
import { ownValue, stringOr } from "../../templates/values.js";
import { visible } from "../diagnostics/wording.js";
import { ADAPTERS } from "../hosts/adapters.js";
import { HOSTS, isHostName } from "../hosts/hosts.js";
import { managedScripts } from "../hosts/places.js";
import { machine } from "../machine.js";
import type { Call } from "../policy/module.js";
import { hostsOf } from "../project/layers.js";
import { withManagedAnswer } from "../review/why/managed.js";
import type { Layer } from "../review/why/question.js";
import { field, why, type Why } from "../review/why/why.js";
import { Failure } from "./failure.js";
import { CONFIG_HELP, configAbove } from "./jobs.js";
import { lastStopIn, logsIn } from "./last-stop.js";
import { examples } from "./options.js";
import { print } from "./streams.js";
import { answererOf, checkoutOf, hookedConfigs, layerOf, stateOfHook } from "./why-hooks.js";
import type { HookedConfig } from "./why-hooks.js";
import { managedAnswer, managedHostsIn } from "./why-managed.js";

interface Flags {
  host?: string;
  tool: string;
  config?: string;
}

/** A config, with the jobs of the one hook of it that a host runs. */
interface MetHook extends HookedConfig {
  host: string;
}

interface Question {
  host: string;
  call: Call & { cwd: string };
  /** The shells that it may be for. The log has the one that decided. */
  readings?: ToolUse["readings"];
  /** Where the call comes from the log. */
  entry?: LogEntry;
}

export function addWhy(program: Command): void {
  program
    .command("why")
    .description("say what the hooks answer to a command, why, and what would make an exception")
    .argument("[command]", "a shell command, in quotes; default: the last stop in the log")
    .addOption(
      new Option("--host <host>", "whose hook to ask; default: the config's first").choices(
        Object.keys(ADAPTERS),
      ),
    )
    .addOption(
      new Option("--tool <tool>", "the command's shell").choices(["bash", "pwsh"]).default("bash"),
    )
    .option("--config <file>", CONFIG_HELP)
    .addHelpText("after", `${examples("why 'git push --force'", "why")}\n\nThe command is not run.`)
    .action(async (command: string | undefined, flags: Flags) => {
      await print(await explanationOf(command, flags, managedScripts(process.platform)));
    });
}

/** `managedFolder` is where an administrator's hooks would be. */
export async function explanationOf(
  command: string | undefined,
  flags: Flags,
  managedFolder: string,
): Promise<string> {
  if (command?.trim() === "") throw new Failure("the command is empty");
  const [configs, managedHosts] = [
    await hookedConfigs(flags.config),
    managedHostsIn(managedFolder),
  ];
  const hosts = [...configs.flatMap(({ jobs }) => jobs.flatMap(hostsOf)), ...managedHosts];
  if (hosts.length === 0) {
    const init = (flags.config ?? configAbove()) ? "" : "`policyc init` and ";
    throw new Failure(`no hook guards this folder; run ${init}\`policyc install\``);
  }
  const { host, call, readings, entry } =
    command === undefined
      ? await lastStop(configs, managedHosts.length > 0, flags.host)
      : commandQuestion(command, flags.host ?? hosts.find(isHostName) ?? "mcp", flags);
  const [hooks, managedHost] = [hooksMetBy(host, configs), answererOf(host, managedHosts)];
  if (hooks.length === 0 && !managedHost)
    throw new Failure(`no policy here has a hook for ${visible(host)}; see \`policyc install\``);

  const use = { tool: call.tool, arguments: call.arguments, cwd: call.cwd, readings };
  const facts = {
    ...call,
    root: await checkoutOf(call.root ?? call.cwd),
    env: process.env,
    machine,
  };
  const own = hooks.length > 0 ? why(await layersFor(hooks, facts), use) : undefined;
  const { action, lines } = managedHost
    ? withManagedAnswer(own, await managedAnswer(managedFolder, managedHost, use, facts))
    : (own as Why);
  const notes = [...(entry ? logNotes(entry, action) : []), ...(await compileNotes(hooks))];
  const where = `${host}, in ${call.cwd}${entry ? `, at ${entry.time}` : ""}`;
  const head = [field("Call", callText(call)), field("From", where)];
  return `${[...head, ...lines, ...notes.map((note) => field("Note", note))].join("\n")}\n`;
}

function commandQuestion(command: string, host: string, flags: Flags): Question {
  const [cwd, home, { platform }] = [process.cwd(), homedir(), process];
  const registry = isHostName(host) && flags.tool === "bash" ? HOSTS[host].registry : undefined;
  // Some hosts have one tool for either shell, or let an agent type into a command.
  const use = registry?.adapter.toolUseOf(registry.shellEvent(command, cwd));
  const facts = { cwd, home, agents: ["main"], platform, interactive: !!use?.interactive };
  const call = { tool: flags.tool, arguments: { command }, ...facts };
  return { host, call, readings: use?.readings };
}

function hooksMetBy(asking: string, configs: HookedConfig[]): MetHook[] {
  return configs.flatMap((config) => {
    const host = answererOf(asking, config.jobs.flatMap(hostsOf));
    if (host === undefined) return [];
    return { ...config, host, jobs: config.jobs.filter((job) => hostsOf(job).includes(host)) };
  });
}

/** `facts` are those of a hook for every project. A project's own has the config's folder for its root. */
async function layersFor(hooks: HookedConfig[], facts: Layer["facts"]): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const config of hooks) {
    const own = config.isUsers ? facts : { ...facts, root: resolve(dirname(config.path)) };
    for (const job of config.jobs) layers.push(await layerOf(job, config, own));
  }
  return layers;
}

async function lastStop(
  configs: HookedConfig[],
  isManaged: boolean,
  host: string | undefined,
): Promise<Question> {
  const root = await checkoutOf(process.cwd());
  const places = [
    ...configs.map(({ path, isUsers }) => ({ folder: dirname(path), hasEveryProject: isUsers })),
    ...(isManaged ? [{ folder: homedir(), hasEveryProject: true }] : []),
  ];
  const stops: LogEntry[] = [];
  for (const { folder, hasEveryProject } of places) {
    const stop = await lastStopIn(
      logsIn(folder),
      (one) => (host ?? one.host) === one.host && (!hasEveryProject || one.call.root === root),
    );
    if (stop) stops.push(stop);
  }
  const entry = stops.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)).at(-1);
  const instead = "give the command, as in `policyc why 'git push'`";
  if (!entry) throw new Failure(`${whyNoStop(configs)}; or ${instead}`);
  if (entry.isCut) throw new Failure(`the last stop was too long to log; ${instead}`);
  return { host: entry.host, call: { ...entry.call, cwd: entry.call.cwd ?? process.cwd() }, entry };
}

function whyNoStop(configs: HookedConfig[]): string {
  if (configs.some(({ jobs }) => jobs.some(({ log, observe }) => log === true || observe === true)))
    return "the log has no stopped call of this project yet: have the agent try again";
  const [first] = configs;
  if (!first)
    return "the administrator's hook has logged no stopped call of this project: ask for `log: true`";
  return `there is no log: add \`log: true\` to the policy in ${first.path}, run \`${first.compile}\`, and have the agent try again`;
}

function callText({ tool, arguments: values }: Call): string {
  const command = isShellTool(tool) ? stringOr(ownValue(values, "command"), "") : "";
  return command.trim() || `${tool} ${JSON.stringify(values)}`;
}

function logNotes({ call, decision }: LogEntry, action: string): string[] {
  const text = JSON.stringify(call.arguments ?? null);
  const mayLackText = isShellTool(call.tool) && /<<|\b(?:echo|printf)\b.*>|@['"]/s.test(text);
  return [
    ...(decision.action === action
      ? []
      : [`The hook's answer then was ${decision.action}: ${decision.reason ?? ""}`]),
    ...(text.includes(CREDENTIAL_MASK) || mayLackText
      ? [
          "The log masks credentials and empties what is written to files. To be sure, give the call whole.",
        ]
      : []),
  ];
}

async function compileNotes(hooks: MetHook[]): Promise<string[]> {
  const [states, commands] = [new Set<string>(), [] as string[]];
  for (const { jobs, host, compile } of hooks) {
    // The layers of a hook are compiled together.
    const state = await stateOfHook(jobs[0] as (typeof jobs)[number], host);
    if (state !== "fresh") commands.push(`\`${compile}\``);
    states.add(state);
  }
  if (commands.length === 0) return [];
  const fault = states.has("missing")
    ? "The hook is not compiled."
    : "The compiled hook is older than the policy, and may answer otherwise: after an edit, it asks about all that it did not deny.";
  return [`${fault} Run ${commands.join(" and ")}.`];
}
