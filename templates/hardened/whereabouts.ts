import { readArguments } from "../shell/options.js";
import { plainWord, type Simple, type Subshell } from "../shell/reader.js";
import { isUnknowable } from "./command.js";
import { isRooted, resolvePath, withHome } from "./places.js";

/** Where a shell may be. Earlier folders stay, since a `cd` can fail; the last is the likeliest. */
export interface Whereabouts {
  readonly folders: readonly string[];
  /** The last `cd` went to a folder that cannot be known. */
  readonly isUnsure: boolean;
}

export function whereaboutsOf(subshell: Subshell | undefined, start: Whereabouts): Whereabouts {
  return subshell ? (subshell.where ?? whereaboutsOf(subshell.parent, start)) : start;
}

/** Follows a `cd`. False says that the folder's name has grown longer than any system allows. */
export function move({ words, subshell }: Simple, start: Whereabouts): boolean {
  const to = readArguments(words, "", true).operands[0] ?? plainWord("~");
  const { folders, isUnsure } = whereaboutsOf(subshell, start);
  const folder = resolvePath(folders.at(-1) ?? "/", withHome(to.text));
  if (folder.length > 4096) return false;
  // The first and the latest few, so that a long script takes linear time.
  const kept = folders.filter((old, at) => old !== folder && (at === 0 || at > folders.length - 8));
  kept.push(folder);
  const isUnknown = isUnknowable(to) || to.text === "-" || (isUnsure && !isRooted(to.text));
  subshell.where = { folders: kept, isUnsure: isUnknown };
  return true;
}
