// A hook is a policy's module and one adapter. The adapter turns its host's event into a `ToolUse`,
// gives that to `ruleOn`, and turns the `Ruling` into its host's reply.
import type { Machine } from "../effects/machine.js";
import type { HardenedDecision } from "../hardened/decision.js";
import type { LoadBuiltin } from "../machine/system.js";
import type { Call } from "../rules/api.js";
import { settleRefusal } from "./approvals.js";
import { unlessDrifted, type HookSources } from "./drift.js";
import type { LoggedArguments } from "./log-arguments.js";
import { appendToLog, logEntryOf, type DecidedCall } from "./log.js";
import { possibleFileCalls, withMaybeOf } from "./mcp-files.js";
import { nodeLoader, nodeModule } from "./node.js";
import { rootOf, type ScriptPlace } from "./project-root.js";

/** What an adapter is started with. */
export interface Hook {
  readonly host: string;
  /** Each host that gets a hook along with this one. */
  readonly hosts: readonly string[];
  readonly decide: (call: Call) => HardenedDecision;
  readonly onlyReads: (call: Call) => boolean;
  /** `undefined` in exact mode, where nothing would ask it. */
  readonly machineFrom: ((load: LoadBuiltin) => Machine) | undefined;
  /** `undefined` for a script that was put outside the project. */
  readonly script: ScriptPlace | undefined;
  /** `log` also writes each decision down, and `observe` does only that. */
  readonly mode: "enforce" | "log" | "observe";
  /** `undefined` where there is no log, which spares the script the code for it. */
  readonly argumentsToLog: ((call: Call) => LoggedArguments) | undefined;
  /** If not, the hook only guards. */
  readonly approves: boolean;
  readonly sources?: HookSources | undefined;
  /** Only a hook with layers has this. */
  readonly outcomeOf?: (decideBy: DecideBy) => Promise<Outcome>;
}

/** Decides one use of a tool by a policy. */
export type DecideBy = (decide: Hook["decide"]) => DecidedCall;

export interface Outcome {
  readonly decided: DecidedCall;
  /** The policy whose decision that is. */
  readonly decide: Hook["decide"];
  /** For the log: what a layer that only observes would have made of it. */
  readonly observed?: DecidedCall | undefined;
}

/** A host's event, with the tool names and argument keys of rule files. */
export interface ToolUse {
  readonly tool: string;
  /** Each tool that `tool` could stand for, where the host does not say: MCP tools, or shells. */
  readonly readings?: readonly string[] | undefined;
  readonly arguments: unknown;
  /** The `read` and `write` that a tool of another name does on the way, for guards to meet. */
  readonly fileCalls?: readonly FileCall[] | undefined;
  readonly cwd: string;
  /** The folder that a command runs in, from `cwd`. */
  readonly workdir?: string | undefined;
  /** The project's folder, if the host names it. */
  readonly root?: string | undefined;
  readonly agents?: readonly string[] | undefined;
  /** The agent can type into what the call starts, and no hook is told. */
  readonly interactive?: boolean | undefined;
  /** The call asks to leave the host's sandbox, or to reach a host that the sandbox blocks. */
  readonly leavesSandbox?: boolean | undefined;
  /** The host is in a mode in which nothing should change. */
  readonly isPlanning?: boolean | undefined;
  /** The host will refuse an `ask`, so the call is kept for `policyc approve`. */
  readonly cannotAsk?: boolean | undefined;
  /** The host tells of this call a second time, so it is in the log already. */
  readonly isRepeat?: boolean | undefined;
}

export interface FileCall {
  readonly tool: string;
  readonly arguments: { readonly paths: readonly string[] };
}

export interface Ruling {
  readonly action: "allow" | "deny" | "ask";
  readonly reason: string;
}

/** Decides a use of a tool, and logs it. `undefined` leaves the call to the host. */
export async function ruleOn(hook: Hook, use: ToolUse): Promise<Ruling | undefined> {
  const { env, platform } = process;
  const home = env[platform === "win32" ? "USERPROFILE" : "HOME"] || undefined;
  const root = await rootOf(hook.script, use, home);
  const logsIn = hook.script?.ownFolder ?? root;
  const cwd = use.workdir ? (await nodeModule("node:path")).resolve(use.cwd, use.workdir) : use.cwd;
  const agents = use.agents ?? ["main"];
  const machine = hook.machineFrom?.(await nodeLoader());
  const facts = { cwd, root, home, agents, env, platform, machine };
  const decideBy: DecideBy = (decide) =>
    decideUse(use, (tool, values = use.arguments) => {
      const call = {
        tool,
        arguments: values,
        ...facts,
        ...(use.interactive && { interactive: true }),
      };
      return { call, decision: decide(call) };
    });
  const { decided, decide, observed }: Outcome = (await hook.outcomeOf?.(decideBy)) ?? {
    decided: await unlessDrifted(decideBy(hook.decide), hook.sources),
    decide: hook.decide,
  };
  const ruling = hook.mode === "observe" ? undefined : rulingOf(decided);
  // `policyc install --check` sets this, for calls that no agent made.
  const isTrial = !!env["POLICYC_TRIAL"];
  let fate: "approved" | "kept" | undefined;
  if (ruling?.action === "ask" && use.cannotAsk && home && !isTrial) {
    const call = { root: use.root ?? root, cwd, tool: use.tool, arguments: use.arguments };
    fate = await settleRefusal(
      { host: hook.host, ...call, reason: ruling.reason },
      home,
      use.cwd,
      nameOfHook(hook, use),
    );
  }
  const isApproved = fate === "approved";
  const { argumentsToLog } = hook;
  if (argumentsToLog && !use.isRepeat && !isTrial) {
    await appendToLog(logsIn, () =>
      logEntryOf(
        observed ? { ...hook, mode: "observe" } : hook,
        observed ?? decided,
        argumentsToLog(decided.call),
        isApproved,
      ),
    );
  }
  if (!ruling || isApproved) return undefined;
  if (ruling.action === "allow" && !mayApprove({ ...hook, decide }, use, decided.call))
    return undefined;
  return fate === "kept" ? { ...ruling, reason: `${ruling.reason}. ${HOW_TO_APPROVE}` } : ruling;
}

const HOW_TO_APPROVE =
  "The user can let it through once, by running `policyc approve` in a terminal of their own. Then repeat the call unchanged";

/** Tells apart the hooks that one call meets, and the two times that a host may tell of it. */
function nameOfHook({ script }: Hook, { isRepeat }: ToolUse): string {
  return [script?.url ?? [...process.execArgv, process.argv[1]], !!isRepeat].join();
}

/** An `allow` switches off the host's own checks, so it is given for no more than the rule meant. */
function mayApprove(hook: Hook, use: ToolUse, call: Call): boolean {
  if (!hook.approves || use.leavesSandbox) return false;
  if (use.isPlanning && !hook.onlyReads(call)) return false;
  if (!use.fileCalls) return true;
  // A rule that allows any tool at all on a file was not written about publishing it.
  const eachFile = use.fileCalls.flatMap((part) => part.arguments.paths.map((path) => ({ path })));
  return [call.arguments, ...eachFile].every(
    (values) => hook.decide({ ...call, tool: "", arguments: values }).action !== "allow",
  );
}

export function decideUse(
  use: ToolUse,
  decideAs: (tool: string, values?: unknown) => DecidedCall,
): DecidedCall {
  const decideOn = (part: FileCall) => decideAs(part.tool, part.arguments);
  const onFiles = (use.fileCalls ?? []).map(decideOn);
  const { call, decision } = onFiles.reduce(withGuardOf, decideReadings(use, decideAs));
  const maybes = possibleFileCalls(use).map((part) => decideOn(part).decision);
  return { call, decision: maybes.reduce(withMaybeOf, decision) };
}

function withGuardOf(decided: DecidedCall, other: DecidedCall): DecidedCall {
  return other.decision.action === "passthrough" ? decided : stricterOf(decided, other);
}

const STRICTNESS = ["allow", "passthrough", "ask", "deny"];

/** The strictest reading decides, so a guard needs to meet one and an allow needs all. */
function decideReadings(
  { tool, readings = [] }: ToolUse,
  decideAs: (tool: string) => DecidedCall,
): DecidedCall {
  const asWritten = decideAs(tool);
  if (readings.length === 0) return asWritten;
  const asRead = readings.map((reading) => decideAs(reading)).reduce(stricterOf);
  if (asWritten.decision.action === "passthrough") return asRead;
  // The first rule that matches still wins: a closing "deny all else" meets the host's spelling too.
  const [read, written] = [asRead.decision.ruleIndex, asWritten.decision.ruleIndex];
  const isReadFirst = read !== null && written !== null && read < written;
  return isReadFirst ? asRead : stricterOf(asRead, asWritten);
}

function stricterOf(first: DecidedCall, second: DecidedCall): DecidedCall {
  const strictness = ({ decision }: DecidedCall) => STRICTNESS.indexOf(decision.action);
  return strictness(second) > strictness(first) ? second : first;
}

/** A guard's reason names the step that met it, where that is only a part of the call. */
function rulingOf({ call, decision }: DecidedCall): Ruling | undefined {
  const { action, reason, step, advice } = decision;
  if (action === "passthrough") return undefined;
  const part = step?.command ?? step?.path ?? step?.host;
  const isPart = action !== "allow" && part && !Object.values(call.arguments ?? {}).includes(part);
  const why = isPart ? `${reason} (${part.slice(0, 200)})` : reason;
  return { action, reason: advice ? `${why}. ${advice}` : why };
}

/** The reason for a block, where the host cannot ask. Its adapter also sets `cannotAsk`. */
export function refusalOf({ action, reason }: Ruling): string {
  return action === "ask"
    ? `A person must approve this call, and cannot be asked from here: ${reason}`
    : reason;
}

export function failureNotice(error: unknown): string {
  return `The policy hook failed, so the call is blocked: ${String(error)}`;
}
