import { withSlashes } from "../rules/paths.js";
import { stringOr } from "../values.js";
import type { Whole } from "./whole.js";

/** Inside the workspace, a file's relative path. Outside, the absolute one and the way there. */
export type Place = string[];

/** A path as it reads from a folder. The folder `.` is the workspace. */
export function within(folder: string, path: string): string {
  return folder === "." || /^(?:[/\\~]|[a-z]:(?![^/\\]))/i.test(path) ? path : `${folder}/${path}`;
}

export function withHome(path: string): string {
  return path[0] === "$"
    ? path.replace(/^\$\{?(?:(HOME)|PWD)\}?(?![^/])/, (_, home) => (home ? "~" : "."))
    : path;
}

/** Resolves `.`, `..` and repeated slashes. The result starts with `/`, a drive or `~`, or is empty. */
export function resolved(absolute: string): string {
  if (!/^[^/]|\/\.{0,2}(?![^/])|\\/.test(absolute)) return absolute;
  const [start = "", ...names] = withSlashes(absolute).split("/");
  const isHome = start[0] === "~";
  const segments: string[] = [];
  for (const name of names) {
    if (name === ".." && (segments.at(-1) ?? name) !== name) segments.pop();
    // Nothing is above the root, but something is above the home folder.
    else if (name === ".." ? isHome : name && name !== ".") segments.push(name);
  }
  return [isHome ? start : start.toUpperCase(), ...segments].join("/");
}

export function rootOf({ call }: Whole): string {
  return resolved(within("", stringOr(call["cwd"], "")));
}

export function placeOf(whole: Whole, written: string): Place {
  const start = written[0] === "/" ? stringOr(whole.call["cwd"], "") : ".";
  const isBelow = written[start.length] === "/" && written.startsWith(start);
  const path = written.slice(
    isBelow ? start.length + 1 : 0,
    written.charCodeAt(written.length - 1) === 47 ? -1 : undefined,
  );
  if (!/^(?:\.{0,2}(?![^/])|~|.:)|\/\.{0,2}(?![^/])|\\/.test(path)) return [path];

  let root = rootOf(whole);
  const absolute = resolved(within(root, written));
  const fold = (text: string) => (whole.ignoreCase ? text.toLowerCase() : text);
  let climb = "";
  while (
    (absolute[root.length] ?? "/") !== "/" ||
    fold(absolute.slice(0, root.length)) !== fold(root)
  ) {
    if (!root.includes("/")) return [absolute || "/", absolute || "/"];
    root = root.slice(0, root.lastIndexOf("/"));
    climb += "/..";
  }
  const way = (climb + absolute.slice(root.length)).slice(1);
  return climb ? [absolute || "/", way] : [way || "."];
}
