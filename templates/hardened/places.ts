import { withSlashes } from "../rules/paths.js";

/** A file, in the forms that patterns are matched against. */
export interface Place {
  readonly absolute: string;
  /** Inside the workspace, the relative path. Outside, the absolute one and any way there by `..`. */
  readonly forms: string[];
  readonly isInside: boolean;
}

/** What may need resolving, anywhere but at the start. */
const UNRESOLVED = /\/\.{0,2}(?![^/])|\\/;

export function isPlainRelative(path: string): boolean {
  return !/^(?:\.{0,2}(?![^/])|[~$]|.:)|\/\.{0,2}(?![^/])|\\/.test(path);
}

export function isRooted(path: string): boolean {
  const first = path.charAt(0);
  return (
    first === "/" ||
    first === "\\" ||
    first === "~" ||
    (path.charAt(1) === ":" && /^[a-z]:(?:[/\\]|$)/i.test(path))
  );
}

export function withHome(path: string): string {
  return path.startsWith("$")
    ? path.replace(/^\$\{?(?:(HOME)|PWD)\}?(?=\/|$)/, (_, home) => (home ? "~" : "."))
    : path;
}

/** Resolves `.`, `..` and repeated slashes. The result starts with `/`, a drive or `~`. */
export function resolvePath(folder: string, written: string): string {
  if (written.startsWith("/") && !UNRESOLVED.test(written)) return written;
  if (isPlainRelative(written)) return `${folder === "/" ? "" : folder}/${written}`;
  return resolveSegments(folder, written);
}

function resolveSegments(folder: string, written: string): string {
  const [start = "", ...names] = withSlashes(
    isRooted(written) ? written : `${folder}/${written}`,
  ).split("/");
  const isHome = start.startsWith("~");
  const segments: string[] = [];
  for (const name of names) {
    if (name === ".." && (segments.at(-1) ?? name) !== name) segments.pop();
    // Nothing is above the root, but something is above the home folder.
    else if (name === ".." ? isHome : name !== "" && name !== ".") segments.push(name);
  }
  return [isHome ? start : start.toUpperCase(), ...segments].join("/") || "/";
}

export function rootOf(cwd: string): string {
  return cwd === "/" ? cwd : resolvePath("/", cwd);
}

export function placeOf(
  written: string,
  folder: string,
  { root, ignoreCase }: { root: string; ignoreCase: boolean },
): Place {
  const path = written.slice(
    written.startsWith("./") ? 2 : 0,
    written.endsWith("/") ? -1 : undefined,
  );
  if (folder === root && !path.startsWith("/") && isPlainRelative(path)) {
    return { absolute: `${root === "/" ? "" : root}/${path}`, forms: [path], isInside: true };
  }
  const absolute = resolvePath(folder, written);
  if (absolute.charAt(root.length) === "/" && root !== "/" && absolute.startsWith(root)) {
    return { absolute, forms: [absolute.slice(root.length + 1)], isInside: true };
  }

  const segmentsOf = (text: string) => (text === "/" ? [""] : text.split("/"));
  const [from, to] = [segmentsOf(root), segmentsOf(absolute)];
  const fold = (text = "/") => (ignoreCase ? text.toLowerCase() : text);
  let shared = 0;
  while (shared < from.length && fold(from[shared]) === fold(to[shared])) shared++;
  const way = from.slice(shared).fill("..").concat(to.slice(shared)).join("/") || ".";
  const isInside = shared === from.length;
  return {
    absolute,
    forms: isInside ? [way] : shared === 0 ? [absolute] : [absolute, way],
    isInside,
  };
}
