import { withoutTrailing } from "../text/trim.js";
import { append, NONE, stringOr } from "../values.js";
import { candidatesOf } from "./candidates.js";
import type { Facts } from "./facts.js";

/** The call's paths, relative to its `cwd`. An absolute path outside it is not seen. */
export function pathsOf(facts: Facts, ignoreCase = false): string[] {
  return facts.paths ?? readPaths(facts, ignoreCase);
}

function readPaths(facts: Facts, ignoreCase: boolean): string[] {
  let paths: string[] = NONE;
  const candidates = candidatesOf(facts).paths;
  for (let at = 0; at < candidates.length; at++) {
    const path = workspacePath(candidates[at] ?? "", facts.call["cwd"], ignoreCase);
    if (path !== "") paths = append(paths, path);
  }
  return (facts.paths = paths);
}

function workspacePath(candidate: string, cwd: unknown, ignoreCase: boolean): string {
  let path = withSlashes(candidate);
  while (path.charCodeAt(0) === 0x2e && path.startsWith("./")) path = path.slice(2);
  const hasDrive = path.charCodeAt(1) === 0x3a && /^[a-z]:\//i.test(path);
  if (!hasDrive && path.charCodeAt(0) !== 0x2f) return path;

  let root = withoutTrailing(withSlashes(stringOr(cwd, "/")), "/");
  if (hasDrive) {
    if (!/^[a-z]:\//i.test(root) || root[0]?.toLowerCase() !== path[0]?.toLowerCase()) return "";
    root = root.slice(2);
    path = path.slice(2);
  }
  if (path.length <= root.length || path[root.length] !== "/") return "";
  const head = path.slice(0, root.length);
  const isInside = head === root || (ignoreCase && head.toLowerCase() === root.toLowerCase());
  return isInside ? path.slice(root.length + 1) : "";
}

export function withSlashes(path: string): string {
  return path.includes("\\") ? path.replaceAll("\\", "/") : path;
}
