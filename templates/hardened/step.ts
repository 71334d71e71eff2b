import type { Facts } from "../rules/facts.js";
import type { Target } from "../rules/targets.js";
import { DEEPEST } from "../shell/reader.js";
import { isObject, NONE, ownValue } from "../values.js";
import { isCommandValue } from "./arguments.js";
import type { Command } from "./command.js";
import { isRooted, placeOf, type Place } from "./places.js";

/** What all the steps of one call share. */
export interface Whole {
  readonly root: string;
  readonly ignoreCase: boolean;
  /** Each command string, and the top-level argument that it is under. */
  readonly scripts: { readonly key: string; readonly text: string; readonly pipelines: string[] }[];
  /** The programs of the whole call, and of each pipeline, in a row: `|curl|sh|`. */
  readonly signatures: string[];
  readonly steps: Step[];
  isPastLimit: boolean;
  /** What has been worked out for all steps, so that a long call takes linear time. */
  memory: Map<unknown, unknown> | undefined;
}

/** One thing that a call would do: at most one command, one path and one target. */
export interface Step extends Pick<Facts, "call" | "tool"> {
  readonly whole: Whole;
  readonly command: Command;
  /** The top-level argument that the command came from. */
  readonly key: string | undefined;
  /** The command words of the command's own pipeline, joined by `|`. */
  readonly pipeline: string[];
  /** The folders that the command may run in. */
  readonly folders: readonly string[];
  readonly place: Place | undefined;
  readonly targets: Target[];
  /** The step is an output redirection, which the rules for `write` judge too. */
  readonly isWrite: boolean;
  /** The path may be another than it looks, so no allow rule's `paths` match it. */
  readonly isUnsure: boolean;
  /** A transparent launcher counts only if a guard that is a command rule is the first to match. */
  readonly isTransparent: boolean;
  operands: Place[] | undefined;
}

export function commandKindOf({ command }: Step): string {
  return command.kind;
}

export function toolsOf({ tool, isWrite }: Step): string[] {
  return isWrite ? [tool, "write"] : [tool];
}

/** In PowerShell, deny and ask rules ignore letter case. */
export function folded({ tool }: Step, texts: string[]): string[] {
  if (tool !== "pwsh") return texts;
  return texts.flatMap((text) => [text, text.toLowerCase().replaceAll("ſ", "s")]);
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
    if (token.startsWith("-") && /^-[a-z][a-z\d]*$/i.test(token)) letters += token;
  }
  return [letters];
}

export function writtenParamOf(step: Step, key: string): string[] {
  return withOtherLeaves(step, key, step.command.written.texts);
}

export function seenParamOf(step: Step, key: string): string[] {
  return folded(step, withOtherLeaves(step, key, step.command.seen.texts));
}

function withOtherLeaves(step: Step, key: string, texts: string[]): string[] {
  const value = ownValue(step.call["arguments"], key);
  if (typeof value === "string" && step.key === key) return texts;
  const others = leavesBesideCommands(value, key, DEEPEST);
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
    step.whole.scripts.flatMap((script) => (script.key === key ? script.text : NONE)),
  );
}

/** The same, and the text of each of their pipelines. */
export function stretchesOf(step: Step, key: string): string[] {
  return remembered(step, `stretch ${key}`, () => {
    const scripts = step.whole.scripts.filter((script) => script.key === key);
    return folded(
      step,
      scripts.flatMap(({ text, pipelines }) => [text, ...pipelines]),
    );
  });
}

export function signaturesOf(step: Step): string[] {
  if (step.tool !== "pwsh") return step.whole.signatures;
  return remembered(step, "signatures", () => folded(step, step.whole.signatures));
}

function operandPlacesOf(step: Step): Place[] {
  const { command, folders, whole } = step;
  if (step.operands || command.files.length === 0) return step.operands ?? NONE;
  const places: Place[] = [];
  for (const file of command.files) {
    for (const folder of file === "" ? NONE : folders) {
      places.push(placeOf(withHome(file), folder, whole.root, whole.ignoreCase));
      if (folders.length > 1 && isRooted(file)) break;
    }
  }
  return (step.operands = places);
}

export function withHome(path: string): string {
  return path.startsWith("$") ? path.replace(/^\$(?:HOME|\{HOME\})(?=\/|$)/, "~") : path;
}

/** A path outside the workspace has two forms. */
function formsOf(step: Step, places: Place[]): string[] {
  const forms: string[] = [];
  for (const { absolute, relative, isInside } of places) {
    if (relative !== "") forms.push(relative);
    if (!isInside) forms.push(absolute);
  }
  return folded(step, forms);
}

export function seenPathsOf(step: Step): string[] {
  return step.place ? formsOf(step, [step.place]) : NONE;
}

export function operandsOf(step: Step): string[] {
  return step.command.files.length > 0 ? formsOf(step, operandPlacesOf(step)) : NONE;
}

export function seenAbsolutePathsOf(step: Step): string[] {
  const places = operandPlacesOf(step).concat(step.place ?? []);
  return folded(
    step,
    places.flatMap(({ absolute }) => withBothDriveCases(absolute)),
  );
}

function withBothDriveCases(path: string): string[] {
  return path[1] === ":" ? [path, path.charAt(0).toLowerCase() + path.slice(1)] : [path];
}

export function insidePathsOf({ place, isUnsure }: Step): string[] {
  return place?.isInside && !isUnsure ? [place.relative] : NONE;
}

export function outsidePathsOf({ place, isUnsure }: Step): string[] {
  return place?.relative && !place.isInside && !isUnsure ? [place.relative] : NONE;
}

export function absolutePathsOf({ place, isUnsure }: Step): string[] {
  return place && !isUnsure && !place.absolute.startsWith("~")
    ? withBothDriveCases(place.absolute)
    : NONE;
}
