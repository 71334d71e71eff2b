import { readList } from "../shell/grammar.js";
import { launchOf } from "../shell/launchers.js";
import { programOf, readArguments } from "../shell/options.js";
import { readStatements, withPlainQuotes } from "../shell/powershell.js";
import { DEEPEST, MOST_STEPS, plainWord, readScript } from "../shell/reader.js";
import type { Pipeline, Simple, Subshell, Word } from "../shell/reader.js";
import { NONE } from "../values.js";
import {
  commandOf,
  isHarmless,
  isUnknowable,
  NO_COMMAND,
  pooledCommand,
  type Command,
} from "./command.js";
import { isRooted, resolvePath } from "./places.js";
import { withHome, type Step, type Whole } from "./step.js";

/** Where a shell may be. Earlier folders stay, since a `cd` can fail; the last is the likeliest. */
export interface Whereabouts {
  readonly folders: readonly string[];
  readonly isUnsure: boolean;
}

/** A command that a script would run or, with `output`, a file that it would write. */
export interface Run extends Pick<Step, "command" | "pipeline" | "isTransparent"> {
  readonly where: Whereabouts;
  readonly output: Word | undefined;
}

/** The state of following one command string through its launchers. */
export interface Walk {
  readonly whole: Whole;
  readonly runs: Run[];
  readonly pipelines: string[];
  readonly start: Whereabouts;
  moves: Map<Subshell, Whereabouts> | undefined;
  /** The programs so far, launchers left out: `|curl|sh|`. */
  signature: string;
  /** How much more text may be read. Scripts in scripts would otherwise multiply it. */
  allowance: number;
}

/** How the command came to be run. */
interface Context {
  readonly depth: number;
  readonly isTransparent: boolean;
  readonly isPowerShell: boolean;
}

export function followValue(walk: Walk, value: string | string[], isPowerShell: boolean): void {
  const context: Context = { depth: 0, isTransparent: false, isPowerShell };
  if (typeof value === "string") followScript(walk, value, {}, context);
  else if (value.length > 0) {
    const pipeline: Pipeline = { text: "", members: [] };
    const words = value.map(plainWord);
    pipeline.members.push({
      assignments: [],
      words,
      redirects: [],
      text: value.join(" "),
      pipeline,
      subshell: {},
    });
    followCommands(walk, pipeline.members, context);
  }
}

function followScript(walk: Walk, text: string, subshell: Subshell, context: Context): void {
  const { commands, fault } = context.isPowerShell
    ? readScript(withPlainQuotes(text), context.depth, subshell, readStatements)
    : readScript(text, context.depth, subshell, readList);
  followCommands(walk, commands, context);
  if (fault === "limit") walk.whole.isPastLimit = true;
  if (fault === "syntax")
    addRun(walk, pooledCommand(text, "opaque"), NONE, context.isTransparent, subshell);
}

function addRun(
  walk: Walk,
  command: Command,
  pipeline: string[],
  isTransparent: boolean,
  subshell: Subshell,
  output?: Word,
): void {
  walk.runs.push({ command, pipeline, isTransparent, where: whereaboutsOf(walk, subshell), output });
}

function followCommands(walk: Walk, commands: Simple[], context: Context): void {
  let shared:
    | Map<
        Pipeline,
        { signature: string[]; names: Map<Simple, string>; before: Map<Simple, Simple | undefined> }
      >
    | undefined;
  for (const simple of commands) {
    const { pipeline, subshell } = simple;
    const { members } = pipeline;
    if (members.length === 1) {
      const signature: string[] = [];
      signature.push(followCommand(walk, simple, signature, undefined, context));
    } else {
      shared ??= new Map();
      const before = () => new Map(members.map((member, at) => [member, members[at - 1]]));
      const state = shared.get(pipeline) ?? {
        signature: [],
        names: new Map<Simple, string>(),
        before: before(),
      };
      shared.set(pipeline, state);
      state.names.set(
        simple,
        followCommand(walk, simple, state.signature, state.before.get(simple), context),
      );
    }
    for (const { operator, target } of simple.redirects) {
      if (writesFile(operator, target))
        addRun(walk, NO_COMMAND, NONE, context.isTransparent, subshell, target);
    }
  }
  for (const [{ text, members }, { signature, names }] of shared ?? []) {
    signature.push(members.map((member) => names.get(member) ?? "").join("|"));
    const wordsOf = ({ words }: Simple) => words.map((word) => word.text);
    walk.pipelines.push(text, members.map((member) => wordsOf(member).join(" ")).join(" | "));
    for (const nameOf of [(m: Simple) => names.get(m), (m: Simple) => m.words[0]?.text]) {
      walk.whole.signatures.push(`|${members.map((m) => programOf(nameOf(m) ?? "")).join("|")}|`);
    }
  }
}

function writesFile(operator: string, { text }: Word): boolean {
  if (!operator.includes(">") || (operator === ">&" && /^\d*-?$/.test(text))) return false;
  return !/^(?:\/dev\/(?:null|stdout|stderr|fd\/\d)|>\([^]*\))$/.test(text);
}

/** Adds the command and all that it launches. Returns the command word that allow rules see. */
function followCommand(
  walk: Walk,
  simple: Simple,
  pipeline: string[],
  before: Simple | undefined,
  context: Context,
): string {
  const { assignments, words, subshell } = simple;
  const [first] = words;
  const isMarked = (word: Word) => !isHarmless(word) && /^[^a-z=[]+[=[]/.test(word.text);
  const readsFile = simple.redirects.some(({ operator }) => operator === "<");
  if (!first && !assignments.some(isMarked) && !readsFile) return "";
  const name = first?.text ?? "";
  const program = programOf(context.isPowerShell ? name.toLowerCase() : name);
  const isUnknown = first !== undefined && isUnknowable(first);
  const launch = isUnknown ? undefined : launchOf(program, words, () => inputOf(simple, before));
  const isOpaque = isUnknown || (launch?.script?.expands === true && !launch.isExtra);
  const command = commandOf(simple, isOpaque, !launch || launch.isExtra || program === "find");
  const counts =
    !launch ||
    launch.counts ||
    isOpaque ||
    program !== name ||
    (launch.script && ![...assignments, ...launch.assignments].every(isHarmless));
  addRun(walk, command, pipeline, context.isTransparent || !counts, subshell);
  if (!launch || isOpaque) walk.signature += `${programOf(name)}|`;
  if (/^(?:cd|pushd|set-location)$/.test(program)) move(walk, simple);

  let [seenAs = ""] = command.written.names;
  if (!launch) return seenAs;
  walk.allowance -= simple.text.length;
  if (context.depth >= DEEPEST || walk.allowance < 0 || walk.runs.length > MOST_STEPS) {
    walk.whole.isPastLimit = true;
    return seenAs;
  }
  const inner: Context = {
    depth: context.depth + 1,
    isTransparent: context.isTransparent || launch.isExtra,
    isPowerShell: context.isPowerShell && launch.isExtra,
  };
  if (launch.script)
    followScript(
      walk,
      launch.script.text,
      program === "eval" ? subshell : { parent: subshell },
      inner,
    );
  for (const launched of launch.commands) {
    const text = launched.map((word) => word.text).join(" ");
    const own = {
      ...simple,
      assignments: [...assignments, ...launch.assignments],
      words: launched,
      text: text + hereDocumentsOf(simple),
    };
    const innerName = followCommand(walk, own, pipeline, before, inner);
    if (!counts) seenAs = innerName;
  }
  return seenAs;
}

function hereDocumentsOf({ redirects }: Simple): string {
  return redirects.map(({ body }) => (body ? `\n${body.text}` : "")).join("");
}

/** What a command reads, if a here-document, or an `echo` or `cat` before it, spells that out. */
function inputOf({ redirects }: Simple, before: Simple | undefined): Word | undefined {
  const body = redirects.filter((redirect) => redirect.body).at(-1)?.body;
  const [program, ...rest] = before?.words ?? [];
  if (body || !before) return body;
  if (program?.text === "cat") return inputOf(before, undefined);
  return program?.text === "echo" ? plainWord(rest.map(({ text }) => text).join(" ")) : undefined;
}

function whereaboutsOf({ moves, start }: Walk, subshell: Subshell | undefined): Whereabouts {
  for (; moves && subshell; subshell = subshell.parent) {
    const where = moves.get(subshell);
    if (where) return where;
  }
  return start;
}

function move(walk: Walk, { words, subshell }: Simple): void {
  const [to = plainWord("~")] = readArguments(words, "", true).operands;
  const { folders, isUnsure } = whereaboutsOf(walk, subshell);
  const folder = resolvePath(folders.at(-1) ?? "/", withHome(to.text));
  (walk.moves ??= new Map()).set(subshell, {
    // The first, and the latest few, so that a long script takes linear time.
    folders: [
      ...folders.filter((old, at) => old !== folder && (at === 0 || at > folders.length - 8)),
      folder,
    ],
    isUnsure: isUnknowable(to) || to.text === "-" || (isUnsure && !isRooted(to.text)),
  });
  if (folder.length > 4096) walk.whole.isPastLimit = true;
}
