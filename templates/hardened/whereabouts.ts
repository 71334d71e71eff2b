import { readArguments } from "../shell/options.js";
import type { Simple, Subshell } from "../shell/reader.js";
import { NONE } from "../values.js";
import { placeOf, resolved, rootOf, withHome, within } from "./places.js";
import type { Walk } from "./walk.js";
import { addSteps, hasRoom, newStep } from "./whole.js";

/** Where a shell may be. Earlier folders stay, since a `cd` can fail; the last is the likeliest. */
export function foldersOf(subshell: Subshell): string[] {
  return subshell.folders ?? foldersOf(subshell.parent as Subshell);
}

export function followCd({ whole, unknown }: Walk, { words, subshell }: Simple): void {
  const folders = foldersOf(subshell);
  const to = readArguments(words, "", true).operands[0] ?? "~";
  const folder = resolved(within(rootOf(whole), within(folders.at(-1) ?? "", withHome(to))));
  if (to === "-" || isUnsure(unknown, folders, to)) unknown.add(folder);
  // The first and the latest few, so that a long script takes linear time.
  const kept = folders.filter((old, at) => old !== folder && (!at || at > folders.length - 8));
  if (hasRoom(whole, 4 * folder.length)) subshell.folders = [...kept, folder];
}

/** An output redirection is a step in each of the folders that the shell may be in. */
export function addWrite(walk: Walk, operator: string, target: string, folders: string[]): void {
  const { whole, unknown } = walk;
  if (!operator.includes(">") || (operator === ">&" && /^\d*-?$/.test(target))) return;
  if (/^(?:\/dev\/(?:null|stdout|stderr|fd\/\d)|>\([^]*\))$/.test(target)) return;
  const step = newStep(whole, undefined, walk.isTransparent);
  const paths = new Set(folders.map((folder) => within(folder, withHome(target))));
  step.role = "write";
  if (isUnsure(unknown, folders, target)) step.kind = "unsure";
  addSteps(
    step,
    [...paths].map((path) => placeOf(whole, path)),
    NONE,
  );
}

function isUnsure(unknown: Set<string>, folders: string[], path: string): boolean {
  const isAstray = unknown.has(folders.at(-1) ?? "") && within("", path) !== path;
  return isAstray || unknown.has(path) || path.includes("{}");
}
