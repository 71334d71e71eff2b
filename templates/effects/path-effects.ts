import { NONE } from "../values.js";
import { pathEffect, pathlessEffect, type Access } from "./effect.js";
import { isStream, pathFrom, posixPathFrom } from "./paths.js";
import type { Effect, Value } from "./reading.js";
import { spend, type Scope } from "./scope.js";

/** The effect on a word's path from each folder that it is judged against. */
export function effectsOnPath(
  access: Access,
  origin: Effect["origin"],
  word: Value | undefined,
  { findings, shell, isElsewhere, dialect }: Scope,
): Effect[] {
  if (!word || (word.text === "" && word.kind !== "literal")) {
    return access.kind === "mention" ? NONE : [pathlessEffect(access.kind, undefined)];
  }
  if (word.text === "" || isStream(word)) return NONE;
  const effects: Effect[] = [];
  const add = (path: Value | undefined) => {
    if (!path) return;
    const effect = pathEffect(access, origin, isElsewhere ? { ...path, kind: "unknown" } : path);
    spend(findings, path.text.length);
    if (!effects.some((other) => isSameEffect(other, effect))) effects.push(effect);
  };
  const isImplied = origin === "folder" || origin === "program";
  for (const folder of isImplied ? shell.state.folders : shell.state.visited) {
    add(pathFrom(folder, word, findings.site));
    if (access.kind === "write" && dialect === "bash")
      add(posixPathFrom(folder, word, findings.site));
  }
  return effects;
}

function isSameEffect(first: Effect, second: Effect): boolean {
  return first.path === second.path && first.isCertain === second.isCertain;
}

/** Where a `cd` to the word leads from each folder that the shell may be in. */
export function foldersAfter(word: Value | undefined, { findings, shell }: Scope): Value[] {
  return shell.state.folders.map((folder) => {
    const isLost = !word || word.text === "-" || /^\+\d/.test(word.text);
    const path = isLost ? folder : pathFrom(folder, word, findings.site);
    spend(findings, path.text.length);
    return isLost || path.kind !== "literal" ? { ...path, kind: "unknown" } : path;
  });
}
