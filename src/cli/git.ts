import { spawnSync } from "node:child_process";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { LIMITS } from "../policy/limits.js";
import type { Source } from "../policy/source.js";

/** What git printed, cut short past the size of a source, or why it failed. */
export type GitResult = { output: Buffer; cause?: never } | { output?: never; cause: string };

export function git(...args: string[]): GitResult {
  const { status, stdout, stderr, error } = spawnSync("git", args, {
    maxBuffer: LIMITS.sourceLength + 1,
  });
  const isCutShort = (error as NodeJS.ErrnoException | undefined)?.code === "ENOBUFS";
  if (status === 0 || isCutShort) return { output: stdout };
  return {
    cause:
      error?.message ??
      stderr
        .toString()
        .trim()
        .replace(/^fatal: |\n.*/gs, ""),
  };
}

/** The current folder from the repository's root, such as `sub/`. Outside a repository, it is empty. */
export function folderInRepository(): string {
  return git("rev-parse", "--show-prefix").output?.toString().replace(/\n$/, "") ?? "";
}

/** Code hosts find a file by its path from the repository's root. One outside gets a `file:` URL. */
export function withUris(sources: Source[]): (Source & { uri: string })[] {
  const folder = folderInRepository();
  return sources.map((source) => {
    const way = relative(".", source.path);
    const steps = join(folder, way).split(sep);
    const isOutside = steps[0] === ".." || isAbsolute(way);
    const uri = isOutside
      ? pathToFileURL(resolve(way)).href
      : steps.map(encodeURIComponent).join("/");
    return { ...source, uri };
  });
}
