import { connectionFactsOf } from "../rules/targets.js";
import type { Target } from "../rules/targets.js";
import { DEEPEST, MOST_STEPS } from "../shell/reader.js";
import { isObject, NONE, stringOr, type Fields } from "../values.js";
import { namedIn, type Named } from "./arguments.js";
import { isUnknowable, NO_COMMAND, pooledCommand } from "./command.js";
import { canonicalHost, targetOf } from "./hosts.js";
import { isRooted, placeOf, resolvePath, rootOf, type Place } from "./places.js";
import { followValue, type Run, type Walk, type Whereabouts } from "./runs.js";
import { withHome, type Step, type Whole } from "./step.js";

const NOTHING = [undefined];

/** Splits a call into each combination of one command, one path argument and one target. */
export function splitCall(input: unknown, ignoreCase: boolean): Whole {
  const call = isObject(input) ? input : {};
  const named = namedIn(call["arguments"]);
  const whole = newWhole(rootOf(stringOr(call["cwd"], "/")), ignoreCase, named.isTooDeep);
  const { root } = whole;
  const places =
    named.paths.length > 0
      ? named.paths.map((path) => placeOf(path, root, root, ignoreCase))
      : NOTHING;
  const targets = named.urls.length > 0 ? targetsNamedBy(named.urls) : NONE;
  const start = {
    folders: [root, ...named.folders.slice(0, 8).map((cwd) => resolvePath(root, cwd))],
    isUnsure: false,
  };

  let hasCommand = false;
  const addEach = (run: Run, key: string | undefined) => {
    const own = run.command.targets;
    const all = own.length > 0 ? own.concat(targets) : targets;
    for (const place of places) {
      for (const target of all.length > 0 ? all : NOTHING) {
        if (!addStep(call, whole, run, key, place, target)) return;
      }
    }
  };
  for (const command of named.commands) {
    for (const run of runsOf(command, stringOr(call["tool"], ""), whole, start)) {
      if (run.output) addWrite(call, whole, run, run.output);
      else addEach(run, command.key);
      hasCommand ||= !run.output && !run.isTransparent;
    }
  }
  const isCovered =
    hasCommand ||
    (whole.steps.some((step) => step.isWrite) && places === NOTHING && targets === NONE);
  if (!isCovered) addEach(idleRun(start), undefined);
  return whole;
}

function newWhole(root: string, ignoreCase: boolean, isPastLimit: boolean): Whole {
  return {
    root,
    ignoreCase,
    scripts: [],
    signatures: [],
    steps: [],
    isPastLimit,
    memory: undefined,
  };
}

function idleRun(where: Whereabouts): Run {
  return { command: NO_COMMAND, pipeline: NONE, isTransparent: false, where, output: undefined };
}

/** A URL that cannot be read is a step with no target, which no `network` rule allows. */
function targetsNamedBy(urls: string[]): (Target | undefined)[] {
  return urls.map(targetOf).filter((target, at) => target ?? urls[at]?.includes("://"));
}

function runsOf(
  { key, name, value }: Named["commands"][number],
  tool: string,
  whole: Whole,
  start: Whereabouts,
): Run[] {
  const text = typeof value === "string" ? value : value.join(" ");
  const allowance = DEEPEST * 2 * text.length;
  const walk: Walk = {
    whole,
    runs: [],
    pipelines: [],
    start,
    moves: undefined,
    signature: "|",
    allowance,
  };
  whole.scripts.push({ key, text, pipelines: walk.pipelines });
  if (name === "script" && tool !== "bash" && tool !== "pwsh") {
    const command = pooledCommand(text, "none");
    const pipeline = [command.written.names.join("|")];
    whole.signatures.push(`|${pipeline.join()}|`);
    return [{ ...idleRun(start), command, pipeline }];
  }
  followValue(walk, value, tool === "pwsh");
  whole.signatures.push(walk.signature);
  return walk.runs;
}

/** A relative path is written in each of the folders that the shell may be in. */
function addWrite(call: Fields, whole: Whole, run: Run, output: NonNullable<Run["output"]>): void {
  const path = withHome(output.text);
  const { folders, isUnsure } = run.where;
  const where = { folders, isUnsure: isUnknowable(output) || (isUnsure && !isRooted(path)) };
  for (const folder of isRooted(path) ? [whole.root] : folders) {
    const place = placeOf(path || ".", folder, whole.root, whole.ignoreCase);
    addStep(call, whole, { ...run, where }, undefined, place, undefined);
  }
}

function addStep(
  call: Fields,
  whole: Whole,
  run: Run,
  key: string | undefined,
  place: Place | undefined,
  target: Target | undefined,
): Step | undefined {
  if (whole.steps.length >= MOST_STEPS) {
    whole.isPastLimit = true;
    return undefined;
  }
  const { command, pipeline, isTransparent, where, output } = run;
  const step: Step = {
    call,
    tool: stringOr(call["tool"], ""),
    whole,
    command,
    key,
    pipeline,
    folders: where.folders,
    place,
    targets: target ? [target] : NONE,
    isWrite: output !== undefined,
    isUnsure: output !== undefined && where.isUnsure,
    isTransparent,
    operands: undefined,
  };
  whole.steps.push(step);
  return step;
}

/** A connection is one step, with one target. */
export function connectionStepOf(input: unknown): Step {
  const call = isObject(input) ? input : {};
  const [target] =
    connectionFactsOf({ ...call, host: canonicalHost(stringOr(call["host"], "")) }).targets ?? [];
  const run = idleRun({ folders: NONE, isUnsure: false });
  return addStep(call, newWhole("/", false, false), run, undefined, undefined, target) as Step;
}
