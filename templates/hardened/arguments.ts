import { kindOfKey } from "../rules/candidates.js";
import { DEEPEST } from "../shell/reader.js";
import { append, isObject, NONE, stringsIn, type Fields } from "../values.js";

/** The arguments that a call is split by. */
export interface Named {
  paths: string[];
  urls: string[];
  /** `key` is the top-level argument, and `name` the nearest one. */
  commands: { key: string; name: string; value: string | string[] }[];
  /** The values of `cwd` arguments. */
  folders: string[];
  isTooDeep: boolean;
}

/** A command string, or one command that is already split into words. */
export function isCommandValue(key: string, value: unknown): value is string | string[] {
  if (kindOfKey(key) !== "commands") return false;
  return (
    typeof value === "string" || (Array.isArray(value) && stringsIn(value).length === value.length)
  );
}

export function namedIn(args: unknown): Named {
  const named: Named = { paths: NONE, urls: NONE, commands: NONE, folders: NONE, isTooDeep: false };
  if (isObject(args)) collectNamed(args, undefined, 0, named);
  return named;
}

function collectNamed(value: object, top: string | undefined, depth: number, named: Named): void {
  if (depth > DEEPEST) {
    named.isTooDeep = true;
    return;
  }
  for (const name in value) {
    if (!Object.prototype.hasOwnProperty.call(value, name)) continue;
    const item = (value as Fields)[name];
    const kind = kindOfKey(name);
    if (kind === "files" || kind === "urls") {
      if (typeof item === "string") addNamed(named, kind, name, item);
      else for (const text of stringsIn(item)) addNamed(named, kind, name, text);
    } else if (kind && isCommandValue(name, item)) {
      named.commands = append(named.commands, { key: top ?? name, name, value: item });
    }
    if (typeof item === "object" && item !== null)
      collectNamed(item, top ?? name, depth + 1, named);
  }
}

function addNamed(named: Named, kind: string, name: string, text: string): void {
  if (text === "") return;
  if (kind === "urls") named.urls = append(named.urls, text);
  else named.paths = append(named.paths, text);
  if (name === "cwd") named.folders = append(named.folders, text);
}
