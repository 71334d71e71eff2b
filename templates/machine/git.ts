// Asks git what it tracks and ignores, in a way that runs nothing of the project's.
import { repositoryOf } from "./repository.js";
import { takeEntries, type EntryKind, type System, type Walk } from "./system.js";

/** In entries. */
const COST_OF_STARTING_GIT = 1000;
const BYTES_OF_AN_ENTRY = 2000;

const GIT_TIME_LIMIT_MS = 2000;
const MOST_GIT_OUTPUT = 64 << 20;

const SUBMODULE_MODE = "160000";
const UNTRACKED_OR_SUBMODULE_LINE = /\0(?:[?K] |[A-Z] (160000) [^\t]*\t)([^\0]*)/g;
const ANY_LINE = /\0(?:[?K] |[A-Z] (\d+) [^\t]*\t)([^\0]*)/g;

export interface GitEntry {
  readonly path: string;
  readonly isTracked: boolean;
  /** Only the disk can say whether any other entry is now a file or a link. */
  readonly kind: EntryKind | undefined;
}

/** What is untracked, and what is tracked but may lead to more. `undefined` if git fails. */
export function entriesByGit(
  walk: Walk,
  top: string,
  folders: readonly string[],
  followsLinks: boolean,
): GitEntry[] | undefined {
  const { path } = walk.system;
  const names = folders.map((folder) => path.relative(top, folder).replaceAll(path.sep, "/"));
  const specs = names.map((name) => `:(literal)${name || "."}`);
  // `--killed` lists a folder that has taken a tracked file's place.
  const words = ["ls-files", "-z", "-t", "--stage", "--others", "--killed", "--directory", "--"];
  const output = outputOfGit(walk, top, [...words, ...specs], "");
  if (output === undefined) return undefined;
  const lines = `\0${output}`.matchAll(followsLinks ? ANY_LINE : UNTRACKED_OR_SUBMODULE_LINE);
  const entries = Array.from(lines, ([, mode, name = ""]): GitEntry => {
    const isFolder = mode === SUBMODULE_MODE || name.endsWith("/");
    return {
      path: path.resolve(top, name),
      isTracked: !!mode,
      kind: isFolder ? "folder" : undefined,
    };
  });
  // git says nothing of a folder inside a submodule that is not checked out.
  const unknown = names.filter((name) => name && !output.includes(`${name}/`));
  return entries.concat(
    unknown.map((name) => ({ path: path.resolve(top, name), isTracked: false, kind: "folder" })),
  );
}

/** For each path that a line of an ignore file matches: false if that line starts with `!`. */
export function ignoredByGit(
  walk: Walk,
  top: string,
  paths: readonly string[],
): Map<string, boolean> {
  const start = walk.system.path.join(top, walk.system.path.sep);
  const input = paths.map((each) => `./${each.slice(start.length)}\0`).join("");
  const words = ["check-ignore", "-z", "--stdin", "--verbose", "--no-index"];
  const lines = (outputOfGit(walk, top, words, input) ?? "").matchAll(
    /[^\0]*\0\d+\0([^\0]*)\0([^\0]*)\0/g,
  );
  return new Map(
    Array.from(lines, ([, pattern = "", name = ""]) => [
      start + name.slice("./".length),
      !pattern.startsWith("!"),
    ]),
  );
}

function outputOfGit(
  walk: Walk,
  top: string,
  words: readonly string[],
  input: string,
): string | undefined {
  if (!takeEntries(walk, COST_OF_STARTING_GIT)) return undefined;
  const { system } = walk;
  // A file monitor is the one program that a repository's settings can make these queries start.
  const options = ["-C", top, "--work-tree=.", "--no-optional-locks", "-c", "core.fsmonitor="];
  const { status, signal, stdout } = system
    .load("node:child_process")
    .spawnSync("git", [...options, ...words], {
      // Windows looks for a program in the current folder first.
      cwd: system.path.dirname(process.execPath),
      env: environmentForGit(system, top),
      input,
      encoding: "utf8",
      timeout: GIT_TIME_LIMIT_MS,
      killSignal: "SIGKILL",
      maxBuffer: MOST_GIT_OUTPUT,
      windowsHide: true,
    });
  // After one time-out, no question waits for another.
  if (signal) walk.allowance.entries = 0;
  if (status !== 0) return undefined;
  takeEntries(walk, stdout.length / BYTES_OF_AN_ENTRY);
  return stdout;
}

/** A submodule is part of a project. A repository of the home folder's dotfiles is none. */
function projectAround(system: System, top: string): string {
  const outer = repositoryOf(system, system.path.dirname(top));
  const home = process.env["HOME"] ?? process.env["USERPROFILE"];
  return !outer || outer === top || (home && isInFolder(system, home, outer))
    ? top
    : projectAround(system, outer);
}

function isInFolder({ path }: System, inner: string, outer: string): boolean {
  return path.join(inner, path.sep).startsWith(path.join(outer, path.sep));
}

function environmentForGit(system: System, top: string): NodeJS.ProcessEnv {
  const { path } = system;
  const project = projectAround(system, top);
  const kept = Object.entries(process.env).filter(([name]) => !/^(?:GIT_|PATH$)/i.test(name));
  const folders = (process.env["PATH"] ?? "").split(path.delimiter);
  const isOutside = (folder: string) =>
    path.isAbsolute(folder) && !isInFolder(system, folder, project);
  return {
    ...Object.fromEntries(kept),
    PATH: folders.filter(isOutside).join(path.delimiter),
    GIT_CEILING_DIRECTORIES: path.dirname(top),
    // A partial clone would otherwise fetch what it lacks.
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "",
  };
}
