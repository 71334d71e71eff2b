// What a path glob stands for in hardened mode. Both engines and the solver go by this.

/** At the root or at home, or so many folders above the project. */
export type PathStart = "absolute" | number;

export function startOfGlob(glob: string): PathStart {
  if (/^(?:\.\.\/)*\.\.$/.test(glob)) return (glob.length + 1) / 3;
  return startOfText(glob);
}

export function startOfText(text: string): PathStart {
  if (/^(?:(?:[a-z]:)?\/|~(?![^/]))/i.test(text)) return "absolute";
  return (/^(?:\.\.\/)*/.exec(text)?.[0].length ?? 0) / 3;
}

/** `dir/**` covers `dir` too, except in an allow of a path argument. */
export function globWithFolder(glob: string): string[] {
  const folder = /^([^]*[^\\])\/\*\*+$/.exec(glob)?.[1];
  return folder === undefined ? [glob] : [glob, folder];
}

/** On a command's operand a leading `**` + `/` stands for whole folders, so `a.env` is no `.env`. */
export function globsForOperands(glob: string): string[] {
  // The current folder is the empty path where no word names it.
  if (glob === ".") return [".", ""];
  const rest = /^\*\*+\/([^]+)$/.exec(glob)?.[1];
  if (rest === undefined) return [glob];
  // Before a star, part of a name is as good as a whole folder.
  return /^\*[^*/]/.test(rest) ? [`*${rest}`] : [rest, `**\\/${rest}`];
}

/** A class of one letter, in one case or both; and then all that not every form of a path spells alike. */
const LETTER_CLASS = /\[([a-z-])\1?\]|\[[^\]]*\]|\\[^]/gi;
const UNSURE_PART = /^[a-z]:|\/\*\*+$|\*\*+\/|\.(?![\w-])|[^\w./-]/gi;

/**
 * Texts that a path's absolute form has, in some letter case, if the glob matches any of its forms.
 * `^` and `$` stand for the ends of the path.
 */
export function textsOfGlob(glob: string): string[] {
  const plain = glob.replace(LETTER_CLASS, (_, letter?: string) => letter ?? "?");
  return `${glob.startsWith("/") ? "^" : "/"}${plain.replace(UNSURE_PART, "*")}$`.split("*");
}
