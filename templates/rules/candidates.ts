import { append, isObject, stringsIn, type Fields } from "../values.js";
import type { Facts } from "./facts.js";

/** The strings in a call's arguments that their keys mark as paths, URLs or commands. */
export interface Candidates {
  paths: string[];
  urls: string[];
  commands: string[];
}

export const KIND_OF_KEY = /* @__PURE__ */ kindsByKey({
  paths:
    "path paths file files file_path dir directory directories cwd workspace root target targets output",
  urls: "url urls uri endpoint base_url baseUrl webhook link href origin remote repository repo",
  commands: "command cmd script command_line commandLine",
});

function kindsByKey(keys: Record<keyof Candidates, string>): Map<string, string> {
  const lists = Object.entries(keys);
  return new Map(lists.flatMap(([kind, list]) => list.split(" ").map((key) => [key, kind])));
}

export function candidatesOf(facts: Facts): Candidates {
  if (facts.candidates) return facts.candidates;
  const found: Candidates = { paths: [], urls: [], commands: [] };
  const value = facts.call["arguments"];
  if (isObject(value)) collectCandidates(value, 8, found);
  return (facts.candidates = found);
}

function collectCandidates(value: unknown, depthLeft: number, found: Candidates): void {
  if (typeof value !== "object" || value === null || depthLeft < 0) return;
  if (Array.isArray(value)) {
    for (const item of value) collectCandidates(item, depthLeft - 1, found);
    return;
  }
  // Engines turn this loop and its test into a plain walk over the object's slots.
  for (const key in value) {
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    const item = (value as Fields)[key];
    if (typeof item === "string") {
      addCandidate(found, KIND_OF_KEY.get(key), item);
    } else if (typeof item === "object") {
      const kind = KIND_OF_KEY.get(key);
      if (kind !== "commands") for (const text of stringsIn(item)) addCandidate(found, kind, text);
      collectCandidates(item, depthLeft - 1, found);
    }
  }
}

function addCandidate(found: Candidates, kind: string | undefined, text: string): void {
  if (kind === "paths") found.paths = append(found.paths, text);
  else if (kind === "urls") found.urls = append(found.urls, text);
  else if (kind === "commands") found.commands = append(found.commands, text);
}
