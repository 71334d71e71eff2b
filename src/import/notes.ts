// Where an entry is carried over, but hardened mode applies it in a way that could surprise.
import { readCall } from "../../templates/effects/read-call.js";
import { loadPrograms } from "../load/program-files.js";

/** `wildcards` is the command of an allow, with a `*` for whatever may vary. */
export function launcherNote(tool: string, wildcards: string): string | undefined {
  if (!wildcards.includes("*")) return undefined;
  const call = { tool, arguments: { command: wildcards.replace(/\*+/g, "x") } };
  const [first] = readCall(call, loadPrograms([])).commands;
  if (first?.launches !== "transparent") return undefined;
  return `what ${first.program} launches needs an allow of its own`;
}

/** `globs` are those of a guard on reading. */
export function searchNote(globs: string[]): string | undefined {
  if (globs.every((glob) => /^(?:\*\*|~\/|\/)/.test(glob))) return undefined;
  return "a search of a folder that may hold this, such as the whole project, is now asked about";
}

/** As text that was copied from a web page has them. */
export function hiddenCharacterNote(entry: string): string | undefined {
  const point = /(?! )[\p{Z}\p{Cf}]/u.exec(entry)?.[0].codePointAt(0);
  if (point === undefined) return undefined;
  const name = `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
  return `it has ${name}, which shows as a space or not at all, and matches only itself`;
}
