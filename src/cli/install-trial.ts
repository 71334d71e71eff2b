import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { HOSTS, type HostName } from "../hosts/hosts.js";
import type { Registration } from "../hosts/registration.js";
import { interpretPolicy } from "../interpreter/interpreter.js";
import type { PlannedHook } from "./install-plan.js";

/** These are only put to the hook. Nothing runs them. */
const SAMPLE_COMMANDS = ["cat .env", "rm -rf /", "git push --force"];
const TIME_LIMIT_MS = 60_000;
/** The trial's calls are not the agent's, so they stay out of the log. */
const TRIAL_ENV = { ...process.env, POLICYC_TRIAL: "1" };

interface Answer {
  blocks: boolean;
  /** How the hook failed, if it did. */
  failure: string | undefined;
}

/** Sends a hook a shell command or, with none, an event that makes no sense. */
type Send = (command: string | undefined) => Answer;

/** Runs a hook as its host would, and says what is wrong with its answers. */
export function faultOfHook(hook: PlannedHook, root: string): string | undefined {
  const cwd = resolve(root);
  const send = hook.registration
    ? commandSender(hook.registration, cwd)
    : pluginSender(hook.host, hook.script);
  const { decide } = interpretPolicy(hook.policy);
  const { env, platform } = process;
  const denied = SAMPLE_COMMANDS.find((command) => {
    const call = { tool: "bash", arguments: { command }, cwd, agents: ["main"], env, platform };
    return decide(call).action === "deny";
  });

  const { blocks, failure } = send(denied ?? "ls");
  if (failure !== undefined) return `the hook fails on a sample call: ${failure}`;
  if (hook.job.observe) return undefined;
  if (denied && !blocks) return `the hook does not block \`${denied}\`, which the policy denies`;
  return send(undefined).blocks ? undefined : "the hook does not block when it fails";
}

function commandSender({ registry, command: line }: Registration, cwd: string): Send {
  const { variable } = registry.place;
  const usual =
    process.platform === "win32" ? ["powershell", "-NoProfile", "-Command"] : ["/bin/sh", "-c"];
  // A host that cannot start the shell which the handler names lets the call run.
  const [shell = "", ...flags] =
    registry.handlerOf(line)["shell"] === "bash" ? ["bash", "-c"] : usual;
  return (command) => {
    const { status, stdout, stderr, error } = spawnSync(shell, [...flags, line], {
      input: command === undefined ? "{" : JSON.stringify(registry.shellEvent(command, cwd)),
      cwd,
      env: { ...TRIAL_ENV, ...(variable && { [variable]: cwd }) },
      encoding: "utf8",
      timeout: TIME_LIMIT_MS,
    });
    if (status === 0)
      return { blocks: /(?:decision|permission)":"deny"/i.test(stdout), failure: undefined };
    return { blocks: status === 2, failure: error?.message ?? stderr.trim() };
  };
}

const PLUGIN_LOADER = `
const [url, args] = process.argv.slice(1);
const [plugin] = Object.values(await import(url));`;

const PI_DRIVER = `${PLUGIN_LOADER}
let handler;
await plugin({ on: (event, given) => (handler = given) });
const reply = await handler({ toolName: "bash", input: JSON.parse(args) }, { cwd: process.cwd() });
if (reply?.block) console.log("blocked");`;

const OPENCODE_DRIVER = `${PLUGIN_LOADER}
const handlers = await plugin({ directory: process.cwd() });
await handlers["tool.execute.before"]({ tool: "bash" }, { args: JSON.parse(args) })
  .catch(() => console.log("blocked"));`;

/** It runs a copy named .mjs, since Node, unlike the host, may take a .js file for CommonJS. */
function pluginSender(host: HostName, script: string): Send {
  const url = pathToFileURL(realpathSync(script));
  const text = readFileSync(script, "utf8").replace(
    /(?<=^import .* from ")[^"]*/m,
    (specifier) => new URL(specifier, url).href,
  );
  return (command) => {
    const folder = mkdtempSync(join(tmpdir(), "policyc-"));
    try {
      const copy = join(folder, HOSTS[host].script.replace(/js$/, "mjs"));
      mkdirSync(join(copy, ".."), { recursive: true });
      writeFileSync(copy, text);
      const args = [pathToFileURL(copy).href, JSON.stringify(command ? { command } : null)];
      const { status, stdout, stderr, error } = spawnSync(
        process.execPath,
        ["--input-type=module", "-e", host === "pi" ? PI_DRIVER : OPENCODE_DRIVER, ...args],
        { cwd: folder, env: TRIAL_ENV, encoding: "utf8", timeout: TIME_LIMIT_MS },
      );
      return {
        blocks: stdout !== "",
        failure: status === 0 ? undefined : (error?.message ?? stderr.trim()),
      };
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}
