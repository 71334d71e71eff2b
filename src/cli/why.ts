import { homedir } from "node:os";
import { dirname } from "node:path";
import { Option, type Command } from "commander";
import type { ToolUse } from "../../templates/hosts/hook.js";
import { CREDENTIAL_MASK } from "../../templates/hosts/log-credentials.js";
import type { LogEntry } from "../../templates/hosts/log.js";
import { isShellTool } from "../../templates/hosts/names.js";
import { ownValue, stringOr } from "../../templates/values.js";
import { visible } from "../diagnostics/wording.js";
import { ADAPTERS } from "../hosts/adapters.js";
import { HOSTS, isHostName } from "../hosts/hosts.js";
import { machine } from "../machine.js";
import type { Call } from "../policy/module.js";
import { hostsOf } from "../project/layers.js";
import type { Layer } from "../review/why/question.js";
import { field, why } from "../review/why/why.js";
import { Failure } from "./failure.js";
import { CONFIG_HELP } from "./jobs.js";
import { lastStopIn, logsIn } from "./last-stop.js";
import { examples } from "./options.js";
import { print } from "./streams.js";
import { hookedConfigs, layerOf, rootFor, stateOfHook } from "./why-hooks.js";
import type { HookedConfig } from "./why-hooks.js";

interface Flags {
  host?: string;
  tool: string;
  config?: string;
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
    .action(explainAnswer);
}

async function explainAnswer(command: string | undefined, flags: Flags): Promise<void> {
  if (command?.trim() === "") throw new Failure("the command is empty");
  const configs = await hookedConfigs(flags.config);
  const question =
    command === undefined
      ? await lastStop(configs, flags.host)
      : commandQuestion(command, configs, flags);
  const { host, call, readings, entry } = question;
  const hooks = configs
    .map((config) => ({
      ...config,
      jobs: config.jobs.filter((job) => hostsOf(job).some((name) => name === host)),
    }))
    .filter(({ jobs }) => jobs.length > 0);
  if (hooks.length === 0)
    throw new Failure(`no policy here has a hook for ${visible(host)}; see \`policyc install\``);

  const use = { tool: call.tool, arguments: call.arguments, cwd: call.cwd, readings };
  const { action, lines } = why(await layersFor(hooks, call), use);
  const notes = [...(entry ? logNotes(entry, action) : []), ...(await compileNotes(hooks, host))];
  const where = `${entry?.host ?? host}, in ${call.cwd}${entry ? `, at ${entry.time}` : ""}`;
  const head = [field("Call", callText(call)), field("From", where)];
  await print(`${[...head, ...lines, ...notes.map((note) => field("Note", note))].join("\n")}\n`);
}

function commandQuestion(command: string, configs: HookedConfig[], flags: Flags): Question {
  const host = flags.host ?? hostsIn(configs).find(isHostName) ?? "mcp";
  const [cwd, home, { platform }] = [process.cwd(), homedir(), process];
  const registry = isHostName(host) && flags.tool === "bash" ? HOSTS[host].registry : undefined;
  // Some hosts have one tool for either shell, or let an agent type into a command.
  const use = registry?.adapter.toolUseOf(registry.shellEvent(command, cwd));
  const facts = { cwd, home, agents: ["main"], platform, interactive: !!use?.interactive };
  const call = { tool: flags.tool, arguments: { command }, ...facts };
  return { host, call, readings: use?.readings };
}

function hostsIn(configs: HookedConfig[]): string[] {
  return configs.flatMap(({ jobs }) => jobs.flatMap(hostsOf));
}

async function layersFor(hooks: HookedConfig[], call: Question["call"]): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const config of hooks) {
    const root = await rootFor(config, config.isUsers ? (call.root ?? call.cwd) : call.cwd);
    const facts = { ...call, root, env: process.env, machine };
    for (const job of config.jobs) layers.push(await layerOf(job, config, facts));
  }
  return layers;
}

async function lastStop(configs: HookedConfig[], host: string | undefined): Promise<Question> {
  const stops: LogEntry[] = [];
  for (const config of configs) {
    // A user's log has the calls of every project.
    const root = await rootFor(config, process.cwd());
    const stop = await lastStopIn(
      logsIn(dirname(config.path)),
      (one) => (host ?? one.host) === one.host && (!config.isUsers || one.call.root === root),
    );
    if (stop) stops.push(stop);
  }
  const entry = stops.sort((a, b) => Date.parse(a.time) - Date.parse(b.time)).at(-1);
  const instead = "give the command, as in `policyc why 'git push'`";
  if (!entry) throw new Failure(`${whyNoStop(configs)}; or ${instead}`);
  if (entry.isCut) throw new Failure(`the last stop was too long to log; ${instead}`);
  const owners = [entry.host, ...((isHostName(entry.host) && HOSTS[entry.host].borrows) || [])];
  const owner = owners.find((one) => hostsIn(configs).includes(one)) ?? entry.host;
  return { host: owner, call: { ...entry.call, cwd: entry.call.cwd ?? process.cwd() }, entry };
}

function whyNoStop(configs: HookedConfig[]): string {
  if (configs.some(({ jobs }) => jobs.some(({ log, observe }) => log === true || observe === true)))
    return "the log has no stopped call of this project yet: have the agent try again";
  const [{ path, compile }] = configs as [HookedConfig];
  return `there is no log: add \`log: true\` to the policy in ${path}, run \`${compile}\`, and have the agent try again`;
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

async function compileNotes(hooks: HookedConfig[], host: string): Promise<string[]> {
  const [states, commands] = [new Set<string>(), [] as string[]];
  for (const { jobs, compile } of hooks) {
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
