// How a proposed rule picks out its command.
import { isRoles } from "../../../templates/effects/programs.js";
import type { Command, Reading } from "../../../templates/effects/reading.js";
import type { Meaning } from "../../../templates/effects/table.js";
import { isPlainWord, type PatternWriter } from "./patterns.js";

const MOST_EXACT_WORDS = 12;

export interface CommandName {
  subject: string;
  match: {
    argv?: { command: string; subcommand?: string };
    params?: Record<string, string[]>;
  };
}

/** By program and subcommand, for a rule that also names the effects. */
export function nameOfCommand(
  command: Command,
  { commands }: Reading,
  write: PatternWriter,
): CommandName | undefined {
  const launched = commands.find(({ launcher }) => launcher === command);
  if (launched) return nameOfLauncher(command, launched, write);
  const program = command.words[0]?.text ?? "";
  const names = subcommandWords(command);
  if (!names || ![program, ...names].every(isPlainWord)) return undefined;
  const argv = { command: program, ...(names.length > 0 && { subcommand: names.join(" ") }) };
  return { subject: [program, ...names].join(" "), match: { argv } };
}

/** With the task, where a task runner is given one. Without it, the rule would cover every task. */
function subcommandWords({ invocation, words, effects }: Command): string[] | undefined {
  const names = invocation.subcommands.map(({ name }) => name);
  const meaning = invocation.slots[0]?.meaning;
  const runsProject = effects.some(({ kind, origin }) => kind === "run" && origin === "folder");
  if (!runsProject || !isTaskName(meaning)) return names;
  const task = words[invocation.operands[0] ?? -1];
  if (task) return [...names, task.text];
  return names.length > 0 && names.at(-1) !== "run" ? names : undefined;
}

/** As against a file, which the rule's `paths` are about. */
function isTaskName(meaning: Meaning | undefined): boolean {
  if (meaning === undefined) return false;
  const roles = (isRoles(meaning) ? [meaning] : Object.values(meaning)).flat();
  return !roles.some((role) => /^(?:read|write|run)/.test(role));
}

/** Up to the program that it launches, as in `npx tsc`. That program needs a rule of its own. */
function nameOfLauncher(
  { words, script }: Command,
  launched: Command,
  write: PatternWriter,
): CommandName | undefined {
  const start = words.slice(0, words.length - launched.words.length + 1).map(({ text }) => text);
  if (start.at(-1) !== launched.words[0]?.text || !start.every(isPlainWord)) return undefined;
  const subject = start.join(" ");
  return { subject, match: { params: { [script.key]: write.startingWith(subject) } } };
}

/** Word for word, for a command whose effects are not all known. */
export function exactCommand(command: Command, write: PatternWriter): CommandName | undefined {
  const { words, script, source, invocation, launches, piped, pipeline } = command;
  const texts = words.map(({ text }) => text);
  const isPlain = words.every(({ kind, written }) => kind === "literal" && isPlainWord(written));
  // The same words could then do anything, going by what they are fed or what they launch.
  const isFed =
    (invocation.last.usage.input ?? "text") !== "text" ||
    source.includes("<") ||
    piped !== undefined ||
    (pipeline !== undefined && !pipeline[0]?.includes(command));
  if (!isPlain || isFed || launches || texts.length > MOST_EXACT_WORDS) return undefined;
  const subject = texts.join(" ");
  return { subject, match: { params: { [script.key]: [write.exactly(subject)] } } };
}
