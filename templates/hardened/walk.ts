import { readList } from "../shell/grammar.js";
import { launchOf, type Launch } from "../shell/launchers.js";
import { programOf } from "../shell/options.js";
import { readStatements, inPlainCharacters } from "../shell/powershell.js";
import { DEEPEST, newCommand, newPipeline, plainWord, readScript } from "../shell/reader.js";
import type { Pipeline, Redirect, Simple, Subshell, Word } from "../shell/reader.js";
import { append, NONE } from "../values.js";
import { commandOf, isHarmless, isUnknowable, NO_COMMAND, pooledCommand } from "./command.js";
import type { Command } from "./command.js";
import { isRooted, placeOf, withHome } from "./places.js";
import { move, whereaboutsOf, type Whereabouts } from "./whereabouts.js";
import { addStep, addSteps, type CommandString, type Whole } from "./whole.js";

/** The state of following one command string through its launchers. */
interface Walk {
  readonly whole: Whole;
  readonly script: CommandString;
  readonly start: Whereabouts;
  /** The programs so far, launchers left out: `|curl|sh|`. */
  signature: string;
  /** How much more text may be read. Scripts in scripts would otherwise multiply it. */
  allowance: number;
}

/** How a command came to be run. */
interface Context {
  readonly depth: number;
  readonly isTransparent: boolean;
  readonly isPowerShell: boolean;
}

/** Adds the steps of a command string, or of a command that is already split into words. */
export function followValue(
  whole: Whole,
  script: CommandString,
  value: string | string[],
  start: Whereabouts,
): void {
  const walk = {
    whole,
    script,
    start,
    signature: "|",
    allowance: 4 * script.text.length + 500_000,
  };
  const context = { depth: 0, isTransparent: false, isPowerShell: whole.call["tool"] === "pwsh" };
  const subshell = { parent: undefined, where: undefined };
  if (typeof value === "string") followScript(walk, value, subshell, context);
  else {
    const simple = { ...newCommand(subshell, newPipeline()), words: value.map(plainWord) };
    followCommands(walk, [{ ...simple, text: script.text }], context);
  }
  whole.signatures = append(whole.signatures, walk.signature);
}

function followScript(walk: Walk, text: string, subshell: Subshell, context: Context): void {
  const { commands, fault } = context.isPowerShell
    ? readScript(inPlainCharacters(text), context.depth, subshell, readStatements)
    : readScript(text, context.depth, subshell, readList);
  followCommands(walk, commands, context);
  if (fault === "limit") walk.whole.isPastLimit = true;
  if (fault === "syntax")
    addCommandStep(walk, pooledCommand(text, "opaque"), NONE, subshell, context.isTransparent);
}

function addCommandStep(
  walk: Walk,
  command: Command,
  pipeline: string[],
  subshell: Subshell,
  isTransparent: boolean,
): void {
  const { folders } = whereaboutsOf(subshell, walk.start);
  const { key } = walk.script;
  // After a `cd`, each operand is read with each folder before it.
  if (folders.length > 1)
    walk.whole.reread += command.files.length * folders.length * (folders.at(-1)?.length ?? 0);
  addSteps(walk.whole, {
    command,
    key,
    pipeline,
    folders,
    role: "",
    isUnsure: false,
    isTransparent,
  });
}

function followCommands(walk: Walk, commands: Simple[], context: Context): void {
  let pipelines: Pipeline[] = NONE;
  for (const simple of commands) {
    const { members, signature } = simple.pipeline;
    simple.name = followCommand(walk, simple, context);
    if (signature[0] === "" && members.length > 1) pipelines = append(pipelines, simple.pipeline);
    signature[0] = members.length > 1 ? "|" : simple.name;
    for (const redirect of simple.redirects) addWrite(walk, redirect, simple.subshell, context);
  }
  for (const pipeline of pipelines) {
    const { whole, script } = walk;
    let names = "";
    let launched = "|";
    let written = "|";
    for (const { name, words } of pipeline.members) {
      names += `|${name}`;
      launched += `${programOf(name)}|`;
      written += `${programOf(words[0]?.text ?? "")}|`;
    }
    pipeline.signature[0] = names.slice(1);
    script.pipelines = append(script.pipelines, pipeline);
    if (launched !== walk.signature) whole.signatures = append(whole.signatures, launched);
    if (written !== launched) whole.signatures = append(whole.signatures, written);
  }
}

/** A relative path is written in each of the folders that the shell may be in. */
function addWrite(
  { whole, start }: Walk,
  { operator, target }: Redirect,
  subshell: Subshell,
  { isTransparent }: Context,
): void {
  const path = withHome(target.text);
  if (!operator.includes(">") || (operator === ">&" && /^\d*-?$/.test(path))) return;
  if (/^(?:\/dev\/(?:null|stdout|stderr|fd\/\d)|>\([^]*\))$/.test(path)) return;
  const where = whereaboutsOf(subshell, start);
  const isUnsure = isUnknowable(target) || (where.isUnsure && !isRooted(path));
  const folders = isRooted(path) ? [whole.root] : where.folders;
  const origin = {
    command: NO_COMMAND,
    key: undefined,
    pipeline: NONE,
    folders,
    role: "write",
    isUnsure,
    isTransparent,
  };
  for (const folder of folders) addStep(whole, origin, placeOf(path || ".", folder, whole));
}

/** Adds the command and all that it launches. Returns the command word that allow rules see. */
function followCommand(walk: Walk, simple: Simple, context: Context): string {
  const { assignments, words, subshell, pipeline } = simple;
  const first = words[0];
  if (!first && !countsAlone(simple)) return "";
  const name = first?.text ?? "";
  const program = programOf(name);
  const lowered = context.isPowerShell ? program.toLowerCase() : program;
  const isUnknown = first !== undefined && isUnknowable(first);
  const launch = isUnknown ? undefined : launchOf(lowered, simple);
  const isOpaque = isUnknown || (launch?.script?.expands === true && !launch.isExtra);
  const command = commandOf(
    simple,
    program,
    context.isPowerShell,
    isOpaque,
    !launch || launch.isExtra || program === "find",
  );
  const counts =
    !launch ||
    launch.counts ||
    isOpaque ||
    program !== name ||
    (!!launch.script && !assignments.concat(launch.assignments).every(isHarmless));
  addCommandStep(walk, command, pipeline.signature, subshell, context.isTransparent || !counts);

  if (!launch || isOpaque) walk.signature += `${program}|`;
  const moves =
    lowered === "cd" ||
    lowered === "pushd" ||
    (context.isPowerShell && /^(?:set|push)-location$|^sl$|^chdir$/.test(lowered));
  if (moves && !move(simple, walk.start)) walk.whole.isPastLimit = true;
  const launched = launch && followLaunch(walk, simple, launch, context);
  return (counts ? undefined : launched) ?? command.written.names[0] ?? "";
}

/** With no command word, what matters is an assignment such as `PATH=.`, and `$(< file)`. */
function countsAlone({ assignments, redirects }: Simple): boolean {
  const isMarked = (word: Word) => !isHarmless(word) && /^[^a-z=[]+[=[]/.test(word.text);
  return assignments.some(isMarked) || redirects.some(({ operator }) => operator === "<");
}

function followLaunch(
  walk: Walk,
  simple: Simple,
  launch: Launch,
  context: Context,
): string | undefined {
  const { script, isExtra } = launch;
  const { subshell, redirects } = simple;
  walk.allowance -= simple.text.length;
  if (context.depth >= DEEPEST || walk.allowance < 0) {
    walk.whole.isPastLimit = true;
    return undefined;
  }
  const inner = {
    depth: context.depth + 1,
    isTransparent: context.isTransparent || isExtra,
    isPowerShell: context.isPowerShell && isExtra,
  };
  const isEval = simple.words[0]?.text === "eval";
  if (script)
    followScript(
      walk,
      script.text,
      isEval ? subshell : { parent: subshell, where: undefined },
      inner,
    );
  const assignments = simple.assignments.concat(launch.assignments);
  const fed = redirects.map(({ body }) => (body ? `\n${body.text}` : "")).join("");
  const names = launch.commands.map((words) => {
    const text = words.map((word) => word.text).join(" ") + fed;
    return followCommand(walk, { ...simple, assignments, words, text }, inner);
  });
  return names[0];
}
