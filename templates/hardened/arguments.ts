import { kindOfKey } from "../rules/candidates.js";
import { DEEPEST } from "../shell/reader.js";
import { append, stringsIn, type Fields } from "../values.js";
import { targetOf } from "./hosts.js";
import { placeOf } from "./places.js";
import type { Whole } from "./whole.js";

/** A command string, or one command that is already split into words. */
export function isCommandValue(key: string, value: unknown): value is string | string[] {
  return (
    kindOfKey(key) === "commands" &&
    (typeof value === "string" ||
      (Array.isArray(value) && stringsIn(value).length === value.length))
  );
}

/** Finds the paths, URLs and commands that a call is split by. */
export function collectArguments(
  whole: Whole,
  value: object | null,
  depth: number,
  top?: string,
): void {
  whole.isPastLimit ||= depth > DEEPEST;
  if (depth > DEEPEST) return;
  for (const name in value) {
    if (!Object.prototype.hasOwnProperty.call(value, name)) continue;
    const item = (value as Fields)[name];
    const key = top ?? name;
    const kind = kindOfKey(name);
    if (kind && isCommandValue(name, item)) {
      const words = typeof item === "string" ? undefined : item;
      const text = words?.join(" ") ?? (item as string);
      whole.scripts = append(whole.scripts, {
        key,
        name,
        text,
        words,
        programs: "",
        pipelines: [],
      });
    } else if (kind) {
      for (const text of typeof item === "string" ? [item] : stringsIn(item)) {
        if (text && kind === "files") whole.paths = append(whole.paths, placeOf(whole, text));
        if (text && kind === "urls") addUrl(whole, text);
        if (text && name === "cwd" && whole.folders.length < 8) whole.folders.push(text);
      }
    }
    if (typeof item === "object") collectArguments(whole, item, depth + 1, key);
  }
}

/** A URL that cannot be read is a step with no target, which no `network` rule allows. */
function addUrl(whole: Whole, url: string): void {
  const target = targetOf(url);
  if (target) whole.targets = append(whole.targets, target);
  if (!target?.scheme && url.includes("://")) whole.targets = append(whole.targets, undefined);
}
