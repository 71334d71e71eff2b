import { connectionFactsOf } from "../rules/connections.js";
import { append, isObject, NONE, stringOr } from "../values.js";
import { namedIn, type Named } from "./arguments.js";
import { NO_COMMAND, pooledCommand } from "./command.js";
import { canonicalHost, targetOf } from "./hosts.js";
import { placeOf, resolvePath } from "./places.js";
import { followValue } from "./walk.js";
import { addStep, addSteps, wholeOf, type Origin, type Step, type Whole } from "./whole.js";

const NO_ORIGIN: Origin = {
  command: NO_COMMAND,
  key: undefined,
  pipeline: NONE,
  folders: NONE,
  role: "",
  isUnsure: false,
  isTransparent: false,
};

/** Splits a call into each combination of one command, one path argument and one target. */
export function splitCall(input: unknown, ignoreCase: boolean): Whole {
  const whole = wholeOf(isObject(input) ? input : {}, ignoreCase);
  const { root, call } = whole;
  const named = namedIn(call["arguments"]);
  whole.isPastLimit = named.isTooDeep;
  for (const path of named.paths) whole.places = append(whole.places, placeOf(path, root, whole));
  for (const url of named.urls) {
    // A URL that cannot be read is a step with no target, which no `network` rule allows.
    const target = targetOf(url);
    if (target) whole.targets = append(whole.targets, target);
    if (!target?.scheme && url.includes("://")) whole.targets = append(whole.targets, undefined);
  }
  for (const command of named.commands) addCommandSteps(whole, command, named.folders);

  if (!whole.steps.some(coversArguments)) addSteps(whole, NO_ORIGIN);
  return whole;
}

/** A launcher's step may not count, and a redirection's has none of the call's arguments. */
function coversArguments({ origin, whole }: Step): boolean {
  return (
    !origin.isTransparent && (!origin.role || whole.places.length + whole.targets.length === 0)
  );
}

function addCommandSteps(
  whole: Whole,
  { key, name, value }: Named["commands"][number],
  cwds: string[],
): void {
  const text = typeof value === "string" ? value : value.join(" ");
  const script = { key, text, pipelines: NONE };
  whole.scripts = append(whole.scripts, script);
  const { tool } = whole.call;
  if (name === "script" && tool !== "bash" && tool !== "pwsh") {
    const command = pooledCommand(text, "none");
    const signature = command.written.names.join("|");
    whole.signatures = append(whole.signatures, `|${signature}|`);
    addSteps(whole, { ...NO_ORIGIN, command, key, pipeline: [signature] });
    return;
  }
  const folders = [whole.root];
  for (const cwd of cwds) if (folders.length < 8) folders.push(resolvePath(whole.root, cwd));
  followValue(whole, script, value, { folders, isUnsure: false });
}

/** A connection is one step, with one target. */
export function connectionStepOf(input: unknown): Step {
  const whole = wholeOf(isObject(input) ? input : {}, false);
  const host = canonicalHost(stringOr(whole.call["host"], ""));
  addStep(whole, NO_ORIGIN, undefined, connectionFactsOf({ ...whole.call, host }).targets?.[0]);
  return whole.steps[0] as Step;
}
