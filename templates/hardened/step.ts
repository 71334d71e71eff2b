import { DEEPEST, type Pipeline } from "../shell/reader.js";
import { isObject, NONE, ownValue, type Fields } from "../values.js";
import { isCommandValue } from "./arguments.js";
import type { Step } from "./whole.js";

export function commandKindOf({ command }: Step): string {
  return command.kind;
}

/** In PowerShell, deny and ask rules ignore letter case. */
export function folded(step: Step, texts: string[]): string[] {
  return step.tool === "pwsh" ? withLowerCase(texts) : texts;
}

function withLowerCase(texts: string[]): string[] {
  return texts.concat(texts.map((text) => text.toLowerCase().replaceAll("ſ", "s")));
}

export function seenNamesOf(step: Step): string[] {
  return folded(step, step.command.seen.names);
}

export function seenTokensOf(step: Step): string[] {
  return folded(step, step.command.seen.tokens);
}

/** The letters of all the command's short options, in one text. */
export function flagsOf({ tool, command }: Step): string[] {
  let letters = "";
  for (const token of tool === "pwsh" ? NONE : command.seen.tokens) {
    if (token === "--") break;
    if (/^-[a-z][a-z\d]*$/i.test(token)) letters += token;
  }
  return [letters];
}

export function writtenParamOf(step: Step, key: string): string[] {
  return withOtherLeaves(step, key, step.command.written.texts);
}

export function seenParamOf(step: Step, key: string): string[] {
  return folded(step, withOtherLeaves(step, key, step.command.seen.texts));
}

function withOtherLeaves({ origin, call }: Step, key: string, texts: string[]): string[] {
  const isOwn = origin.key === key;
  const args = call["arguments"];
  if (isOwn && typeof (args as Fields)[key] === "string") return texts;
  const others = leavesBesideCommands(ownValue(args, key), key, DEEPEST);
  return isOwn ? texts.concat(others) : others;
}

/** The commands in an argument are steps of their own. */
function leavesBesideCommands(value: unknown, key: string, depthLeft: number): string[] {
  if (value === undefined || value === null || isCommandValue(key, value)) return NONE;
  if (typeof value !== "object") return [(value as boolean).toString()];
  return Object.entries(depthLeft > 0 ? value : {}).flatMap(([name, item]) =>
    leavesBesideCommands(item, isObject(value) ? name : "", depthLeft - 1),
  );
}

export function remembered<T>({ whole }: Step, key: unknown, find: () => T): T {
  if (whole.steps.length < 4) return find();
  const memory = (whole.memory ??= new Map());
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as T;
}

/** `texts.some(test)`, worked out once for all the steps that share `texts`. */
export function someOnce(step: Step, texts: string[], test: (text: string) => boolean): boolean {
  if (step.whole.steps.length < 4) return texts.some(test);
  const answers = remembered(step, test, () => new Map<string[], boolean>());
  if (!answers.has(texts)) answers.set(texts, texts.some(test));
  return answers.get(texts) === true;
}

/** The command strings under an argument, whole. */
export function scriptsOf(step: Step, key: string): string[] {
  return remembered(step, `script ${key}`, () =>
    step.whole.scripts.filter((script) => script.key === key).map(({ text }) => text),
  );
}

/** The same, and each of their pipelines: as written, and as plain words. */
export function stretchesOf(step: Step, key: string): string[] {
  const textsOf = ({ text, members }: Pipeline) => [
    text,
    members.map(({ words }) => words.map((word) => word.text).join(" ")).join(" | "),
  ];
  return remembered(step, `stretch ${key}`, () => {
    const scripts = step.whole.scripts.filter((script) => script.key === key);
    return folded(
      step,
      scripts.flatMap(({ text, pipelines }) => [text, ...pipelines.flatMap(textsOf)]),
    );
  });
}

export function signaturesOf(step: Step): string[] {
  const { signatures } = step.whole;
  return step.tool === "pwsh"
    ? remembered(step, signatures, () => withLowerCase(signatures))
    : signatures;
}
