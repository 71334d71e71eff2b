import { withSlashes } from "../rules/paths.js";

/** A file, in each of the forms that patterns are matched against. */
export interface Place {
  readonly absolute: string;
  /** From the workspace, so starting with `..` if it is outside. Empty if there is no such way. */
  readonly relative: string;
  readonly isInside: boolean;
}

/** A path with nothing to resolve: no `.` or `..` segment, and no doubled or final slash. */
function isResolved(path: string): boolean {
  return !/(?:^|\/)\.\.?(?:\/|$)|\/\/|.\/$|\\/.test(path);
}

/** Resolves `.`, `..` and repeated slashes. The result starts with `/`, a drive or `~`. */
export function resolvePath(folder: string, written: string): string {
  const path = withSlashes(written);
  const [start = ""] = /^(?:[a-z]:(?=\/|$)|~[^/]*|(?=\/))/i.exec(path) ?? [];
  if (!isRooted(path)) return resolvePath("", `${folder || "/"}/${path}`);
  const segments: string[] = [];
  for (const segment of path.slice(start.length).split("/")) {
    if (segment === ".." && (segments.at(-1) ?? "..") !== "..") segments.pop();
    // Nothing is above the root, but something is above the home folder.
    else if (segment === ".." ? start.startsWith("~") : segment !== "" && segment !== ".")
      segments.push(segment);
  }
  const root = start.startsWith("~") ? start : start.toUpperCase();
  return segments.length === 0 && root ? root : `${root}/${segments.join("/")}`;
}

export function isRooted(path: string): boolean {
  return /^(?:[/\\~]|[a-z]:(?:[/\\]|$))/i.test(path);
}

export function rootOf(cwd: string): string {
  return cwd.startsWith("/") && isResolved(cwd) ? cwd : resolvePath("/", cwd);
}

export function placeOf(path: string, folder: string, root: string, ignoreCase: boolean): Place {
  const inside = root === "/" ? root : `${root}/`;
  const isPlain = isResolved(path);
  if (isPlain && folder === root && !isRooted(path)) {
    return { absolute: inside + path, relative: path, isInside: true };
  }
  const absolute = isPlain && path.startsWith("/") ? path : resolvePath(folder, path);
  if (absolute.length > inside.length && absolute.startsWith(inside)) {
    return { absolute, relative: absolute.slice(inside.length), isInside: true };
  }

  const segmentsOf = (text: string) => (text === "/" ? [""] : text.split("/"));
  const [from, to] = [segmentsOf(root), segmentsOf(absolute)];
  const fold = (text = "/") => (ignoreCase ? text.toLowerCase() : text);
  let shared = 0;
  while (shared < from.length && fold(from[shared]) === fold(to[shared])) shared++;
  const way = [...from.slice(shared).fill(".."), ...to.slice(shared)].join("/") || ".";
  return { absolute, relative: shared === 0 ? "" : way, isInside: shared === from.length };
}
