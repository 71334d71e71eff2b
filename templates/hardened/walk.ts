import { readList } from "../shell/grammar.js";
import { launchOf, type Launch } from "../shell/launchers.js";
import { programOf } from "../shell/options.js";
import { readPowerShell } from "../shell/powershell.js";
import { DEEPEST, newCommand, type Redirect, type Simple, type Subshell } from "../shell/reader.js";
import { append, NONE } from "../values.js";
import { addCommandSteps, describeCommand, isHarmless } from "./command.js";
import { addWrite, foldersOf, followCd } from "./whereabouts.js";
import { hasRoom, newStep, type CommandArgument, type Whole } from "./whole.js";

const MOST_ROUNDS = 5;

/** Where the walk through a command argument and its launchers has come to. */
export interface Walk {
  readonly whole: Whole;
  readonly script: CommandArgument;
  /** The words, scripts and folders that cannot be known before the command runs. */
  readonly unknown: Set<string>;
  readonly depth: number;
  readonly isTransparent: boolean;
  readonly isPowerShell: boolean;
}

/** Adds the steps of a text, and returns the programs that it runs. */
export function followScript(
  walk: Walk,
  text: string,
  subshell: Subshell,
  handed: Redirect[] = NONE,
): string {
  const { whole, unknown, depth } = walk;
  const script = { commands: [] as Simple[], unknown, isBroken: false };
  const reader = { text, at: 0, depth, subshell, script, pending: [] };
  try {
    if (walk.isPowerShell) readPowerShell(reader);
    else readList(reader, "");
  } catch {
    whole.isPastLimit = true;
  }
  let programs = "";
  let functions: Simple[] = NONE;
  for (const command of script.commands) {
    const { pipeline, words, previous, body } = command;
    if (handed.length > 0 && words.length > 0 && !whole.isPastLimit) {
      command.redirects = command.redirects.concat(handed);
    }
    programs += command.programs = followWithWrites(walk, command);
    if (previous && !previous.previous) walk.script.pipelines.push(pipeline);
    if (body?.isFunction) functions = append(functions, command);
    else if (body) followAgain(walk, command);
  }
  // A function may be called after any `cd`.
  for (const command of functions) followAgain(walk, command);
  if (script.isBroken) followCommand(walk, { ...newCommand(subshell, []), text }, true);
  return programs;
}

function followWithWrites(walk: Walk, command: Simple): string {
  // The shell opens a command's files before a `cd` in it takes effect.
  const folders = (command.folders = foldersOf(command.subshell));
  const programs = followCommand(walk, command);
  for (const { operator, target } of command.redirects) addWrite(walk, operator, target, folders);
  return programs;
}

/** Follows the body of a loop or a function a few times more, while a `cd` leads somewhere new. */
function followAgain(walk: Walk, { subshell, body }: Simple): void {
  const commands = body?.commands ?? [];
  const once = foldersOf(subshell);
  const isNew = (folder: string) => commands[0]?.folders?.includes(folder) === false;
  for (let round = 0; round < MOST_ROUNDS && foldersOf(subshell).some(isNew); round++) {
    for (const command of commands)
      if (command.subshell !== subshell) command.subshell.folders = undefined;
    for (const command of commands) {
      if (!hasRoom(walk.whole, 20 + command.text.length)) return;
      followWithWrites(walk, command);
    }
  }
  // Where one round ends stays the likeliest place.
  const further = foldersOf(subshell).filter((folder) => !once.includes(folder));
  if (further.length > 0) subshell.folders = [...once.slice(0, 1), ...further, ...once.slice(1)];
  else if (subshell.folders) subshell.folders = once;
}

/** Adds the steps of a command and of all that it launches, and returns the programs that run. */
export function followCommand(walk: Walk, command: Simple, isBroken = false): string {
  const { whole, unknown, isPowerShell } = walk;
  const { words } = command;
  if (words.length === 0 && !isBroken && !countsAlone(command)) return "";
  // The commands of a group all have its redirections.
  for (const { target } of command.redirects) if (!hasRoom(whole, 20 + target.length)) return "";
  const name = words[0] ?? "";
  const program = programOf(isPowerShell ? name.toLowerCase() : name);
  const isUnknown =
    isBroken || (unknown.size > 0 && unknown.has(name) && name !== "[") || name.includes("{}");
  const launch = isUnknown ? undefined : launchOf(program, command, unknown);
  const isExtra = launch?.counts === "extra";
  const isOpaque = isUnknown || (!!launch?.script && !isExtra && unknown.has(launch.script));
  const counts =
    !launch ||
    launch.counts ||
    isOpaque ||
    program !== name ||
    (launch.script !== undefined && !launch.assignments.every(isHarmless));

  const step = newStep(whole, walk.script.key, walk.isTransparent || !counts);
  step.folders = foldersOf(command.subshell);
  step.kind = isOpaque ? "opaque" : "command";
  describeCommand(step, command, program);
  const own = !launch || isExtra || program === "find" ? words : NONE;
  addCommandSteps(step, command, program, isBroken ? command.text.split(/[\s;&|<>()'"`]+/) : own);

  const moves = isPowerShell && /^(?:sl|chdir|(?:set|push)-location)$/.test(program);
  if (moves || program === "cd" || program === "pushd") followCd(walk, command);
  if (!launch) return `${program}|`;
  return (isOpaque ? `${program}|` : "") + followLaunch(walk, command, launch, isExtra);
}

/** With no command word, what matters is an assignment such as `PATH=.`, and `$(< file)`. */
function countsAlone({ assignments, redirects }: Simple): boolean {
  return (
    assignments.some((word) => !isHarmless(word) && /^[^a-z=[]+[=[]/.test(word)) ||
    redirects.some(({ operator }) => operator === "<")
  );
}

function followLaunch(walk: Walk, command: Simple, launch: Launch, isExtra: boolean): string {
  const { whole, depth } = walk;
  const { script, assignments, folder } = launch;
  whole.isPastLimit ||= depth >= DEEPEST;
  if (depth >= DEEPEST || !hasRoom(whole, 4 * (script?.length ?? 0))) return "";
  const inner = {
    ...walk,
    depth: depth + 1,
    isTransparent: walk.isTransparent || isExtra,
    isPowerShell: walk.isPowerShell && isExtra,
  };
  const isEval = command.words[0] === "eval";
  const subshell = folder || (script && !isEval) ? { parent: command.subshell } : command.subshell;
  if (folder) followCd(walk, { ...command, words: ["cd", "--", folder], subshell });
  // Guards see what is handed on as they see `< file`.
  const redirects = command.redirects.concat(
    launch.handed.map((target) => ({ operator: "<", target })),
  );
  const inputs = redirects.filter(({ operator }) => operator === "<");
  let programs = script ? followScript(inner, script, subshell, inputs) : "";
  const fed = redirects.map(({ body }) => (body ? `\n${body}` : "")).join("");
  for (const words of launch.commands) {
    const text = assignments.concat(words).join(" ") + fed;
    if (!hasRoom(whole, 4 * text.length)) break;
    programs += followCommand(inner, { ...command, assignments, words, text, redirects, subshell });
  }
  return programs;
}
