import { append, isObject, NONE, type Fields } from "../values.js";
import type { Facts } from "./facts.js";

/** The strings in a call's arguments that their keys mark as paths, URLs or commands. */
export interface Candidates {
  paths: string[];
  urls: string[];
  commands: string[];
}

/** Engines compare a property's name with these by identity, which is quicker than a map. */
export function kindOfKey(key: string): keyof Candidates | undefined {
  switch (key) {
    case "command":
    case "cmd":
    case "script":
    case "command_line":
    case "commandLine":
      return "commands";
    case "file_path":
    case "path":
    case "paths":
    case "file":
    case "files":
    case "dir":
    case "directory":
    case "directories":
    case "cwd":
    case "workspace":
    case "root":
    case "target":
    case "targets":
    case "output":
      return "paths";
    case "url":
    case "urls":
    case "uri":
    case "endpoint":
    case "base_url":
    case "baseUrl":
    case "webhook":
    case "link":
    case "href":
    case "origin":
    case "remote":
    case "repository":
    case "repo":
      return "urls";
    default:
      return undefined;
  }
}

export function candidatesOf(facts: Facts): Candidates {
  return facts.candidates ?? readCandidates(facts);
}

function readCandidates(facts: Facts): Candidates {
  const found: Candidates = { paths: NONE, urls: NONE, commands: NONE };
  const value = facts.call["arguments"];
  if (isObject(value)) collectCandidates(value, 8, found);
  return (facts.candidates = found);
}

function collectCandidates(fields: Fields, depthLeft: number, found: Candidates): void {
  // Engines turn this loop and its test into a plain walk over the object's slots.
  for (const key in fields) {
    if (!Object.prototype.hasOwnProperty.call(fields, key)) continue;
    const item = fields[key];
    if (typeof item === "string") addCandidate(found, kindOfKey(key), item);
    else if (typeof item === "object") collectInside(item, kindOfKey(key), depthLeft, found);
  }
}

function collectInside(
  value: unknown,
  kind: string | undefined,
  depthLeft: number,
  found: Candidates,
): void {
  if (isObject(value) && depthLeft > 0) collectCandidates(value, depthLeft - 1, found);
  if (!Array.isArray(value)) return;
  for (const item of value) {
    if (typeof item === "string" && kind !== "commands") addCandidate(found, kind, item);
    else if (depthLeft > 0) collectInside(item, undefined, depthLeft - 1, found);
  }
}

function addCandidate(found: Candidates, kind: string | undefined, text: string): void {
  if (kind === "paths") found.paths = append(found.paths, text);
  else if (kind === "urls") found.urls = append(found.urls, text);
  else if (kind === "commands") found.commands = append(found.commands, text);
}
