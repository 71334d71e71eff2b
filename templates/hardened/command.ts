import type { Target } from "../rules/targets.js";
import { afterGitOptions, FETCHERS, pathsAmong } from "../shell/operands.js";
import { readArguments } from "../shell/options.js";
import type { Simple } from "../shell/reader.js";
import { append, NONE } from "../values.js";
import { namesHostPlainly, targetOf, urlsIn } from "./hosts.js";
import { folded } from "./step.js";
import { addSteps, hasRoom, type Step } from "./whole.js";

export function isHarmless(assignment: string): boolean {
  return /^(?:CI|NODE_ENV|DEBUG|RUST_LOG|RUST_BACKTRACE|LANG|LC_\w*|TZ|NO_COLOR|FORCE_COLOR)=/.test(
    assignment,
  );
}

/** Fills in what each side sees of a command. `program` is its name without a folder. */
export function describeCommand(step: Step, command: Simple, program: string): void {
  const { assignments, words, redirects, text } = command;
  const name = words[0] ?? "";
  let tokens = words.slice(1);
  let length = words.length - 1;
  for (const word of words) length += word.length;
  // Quotes, redirections and doubled spaces all make the written text the longer.
  let seen = [text];
  step.command = command;
  step.seenNames = step.names = [name];
  step.tokens = tokens;
  step.texts = seen;
  if (length !== text.length || text.includes("\t") || !name) {
    const full = assignments.concat(words);
    step.texts = seen = [text, full.join(" ")];
    if (assignments.length > 0) seen.push(words.join(" "));
    if (!name || !assignments.every(isHarmless)) {
      step.names = [full[0] ?? ""];
      step.tokens = full.slice(1);
      step.texts = seen.slice(0, 2);
    }
  }
  // Joined, a program named "git status" would pass for git.
  if (name.includes(" ")) step.texts = step.texts.filter((each) => !each.startsWith(name));

  if (program !== name) {
    step.seenNames = [name, program];
    seen = [...seen, [program, ...tokens].join(" ")];
  }
  if (program === "git" && tokens[0]?.[0] === "-") {
    seen = [...seen, [program, ...afterGitOptions(words)].join(" ")];
  }
  if (redirects.length > 0) tokens = tokens.slice();
  for (const { operator, target } of redirects) if (!/^<<-?$/.test(operator)) tokens.push(target);
  step.seenNames = folded(step, step.seenNames);
  step.seenTokens = folded(step, tokens);
  step.seenTexts = seen;
}

/** `words` are those that may name files and hosts: a launcher's belong to what it runs. */
export function addCommandSteps(
  step: Step,
  command: Simple,
  program: string,
  words: string[],
): void {
  const { whole, folders } = step;
  let text =
    words === command.words
      ? (step.seenTexts[1] ?? command.text)
      : command.assignments.concat(words).join(" ");
  const valued = FETCHERS.get(program);
  const given = valued && readArguments(words, valued);
  // A value counts whether it is a word of its own or not, as in `-o.env`.
  let named = words;
  for (const value of given ? given.options.values() : NONE) {
    if (value) named = append(named === words ? words.slice() : named, value);
  }
  let files = pathsAmong(program, named, text);
  for (const { operator, target } of command.redirects) {
    if (operator !== "<") continue;
    files = append(files, target);
    text += ` ${target}`;
  }
  if (step.tool === "pwsh") files = files.flatMap((file) => file.split(","));
  step.files = files;

  if (valued && step.kind === "command" && step.names[0] === program) step.kind = "fetch";
  let operands = given ? given.operands : NONE;
  if (given && given.options.has("url")) {
    operands = operands.concat(words.flatMap((word) => /^--url=(.+)/.exec(word)?.[1] ?? []));
  }
  // After a `cd`, each operand is read with each folder before it.
  if (
    hasRoom(whole, files.length * folders.length * (folders[folders.length - 1] as string).length)
  ) {
    addSteps(step, whole.paths, targetsAmong(step, text, operands));
  }
}

/** One for each origin in a text, and then the call's own. What could be any host adds an `undefined`. */
export function targetsAmong(
  { whole }: Step,
  text: string,
  operands: string[],
): (Target | undefined)[] {
  if (operands.length === 0 && !text.includes("://")) return whole.targets;
  const urls = new Set(operands.concat(urlsIn(text)));
  const byOrigin = new Map<unknown, Target | undefined>();
  for (const url of urls) {
    const target = targetOf(url);
    const origin = target && (urls.size === 1 || `${target.scheme} ${target.port} ${target.host}`);
    byOrigin.set(origin, target);
  }
  if (!operands.every(namesHostPlainly)) byOrigin.set(undefined, undefined);
  return [...byOrigin.values(), ...whole.targets];
}
