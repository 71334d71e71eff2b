import { DEEPEST } from "../shell/reader.js";
import { isObject, NONE, ownValue, type Fields } from "../values.js";
import { isCommandValue } from "./arguments.js";
import type { Step } from "./whole.js";

/** Read through a call, so that TypeScript does not narrow it from one rule to the next. */
export function commandKindOf({ kind }: Step): string {
  return kind;
}

/** In PowerShell, deny and ask rules ignore letter case. */
export function folded(step: Step, texts: string[]): string[] {
  return step.tool === "pwsh" ? texts.concat(texts.map(inLowerCase)) : texts;
}

function inLowerCase(text: string): string {
  return text.toLowerCase().replaceAll("ſ", "s");
}

/** The letters of all the command's short options, in one text. */
export function flagsOf({ tool, seenTokens }: Step): string[] {
  let letters = "";
  for (const token of seenTokens) {
    if (token === "--" || tool === "pwsh") break;
    if (/^-[a-z][a-z\d]*$/i.test(token)) letters += token;
  }
  return [letters];
}

export function writtenParamOf(step: Step, key: string): string[] {
  return withOtherLeaves(step, key, step.texts);
}

export function seenParamOf(step: Step, key: string): string[] {
  return folded(step, withOtherLeaves(step, key, step.seenTexts));
}

function withOtherLeaves(step: Step, key: string, texts: string[]): string[] {
  const args = step.call["arguments"];
  if (step.key === key && typeof (args as Fields)[key] === "string") return texts;
  const others = leavesBesideCommands(ownValue(args, key), key, DEEPEST);
  return step.key === key ? texts.concat(others) : others;
}

/** The commands in an argument are steps of their own. */
function leavesBesideCommands(value: unknown, key: string, depthLeft: number): string[] {
  if (value === undefined || value === null || isCommandValue(key, value)) return NONE;
  if (typeof value !== "object") return [(value as boolean).toString()];
  return Object.entries(depthLeft > 0 ? value : {}).flatMap(([name, item]) =>
    leavesBesideCommands(item, isObject(value) ? name : "", depthLeft - 1),
  );
}
