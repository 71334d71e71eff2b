import { statSync } from "node:fs";
import { basename, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { watch, type FSWatcher } from "chokidar";
import picomatch from "picomatch";
import { attempt } from "../../templates/machine/system.js";
import { tablePathsOf } from "../load/tables/table-files.js";
import { filesMatching, SKIPPED_FOLDERS } from "../project/globs.js";
import { report } from "./outcome.js";
import { readSource } from "./read.js";
import { routeOf } from "./route.js";

/** Editors save in several writes. */
const QUIET_MILLISECONDS = 100;

/** A file or a link or, with a glob, the files in a folder. It need not exist. */
interface Place {
  path: string;
  glob?: string;
}

/**
 * Runs `build` now, and after each change to a file that matches the patterns, or to one of its
 * tables. A change can move a link or name other files, so each build has a watcher of its own,
 * which is ready before it starts.
 */
export async function buildOnChange(
  patternsNow: () => Promise<string[]>,
  build: () => Promise<void>,
): Promise<never> {
  const placesNow = async () => (await Promise.all((await patternsNow()).map(placesOf))).flat();
  for (;;) {
    const places = await placesNow();
    const roots = places.map(({ path }) => path);
    const watcher = watch(roots, {
      ignoreInitial: true,
      followSymlinks: false,
      ignored: (path) => SKIPPED_FOLDERS.includes(basename(path)) && !roots.includes(path),
    }).on("error", report);
    const changed = quietAfterChange(watcher, places);
    await new Promise<void>((ready) => watcher.once("ready", ready));
    if (isDeepStrictEqual(places, await placesNow())) {
      await build();
      await changed;
    }
    await watcher.close();
  }
}

async function placesOf(pattern: string): Promise<Place[]> {
  const { base, glob, isGlob } = picomatch.scan(pattern, { unescape: true });
  const files = [pattern, ...(isGlob ? matchesOf(pattern) : [])];
  const tables = (await Promise.all(files.map(tablesNamedIn))).flat();
  const places = [...files, ...tables].flatMap(routeOf).map((path): Place => ({ path }));
  return isGlob ? [...routeOf(base).map((path) => ({ path, glob })), ...places] : places;
}

/** None if the file cannot be read, which the build says. A pipe is left for the build to read. */
async function tablesNamedIn(file: string): Promise<string[]> {
  return attempt(() => statSync(file).isFile())
    ? readSource(file).then(tablePathsOf, () => [])
    : [];
}

function matchesOf(glob: string): string[] {
  try {
    return filesMatching([glob], ".").found;
  } catch {
    // A folder cannot be read. The build says so, and the watching goes on.
    return [];
  }
}

function quietAfterChange(watcher: FSWatcher, places: Place[]): Promise<void> {
  const isIn = (changed: string, { path, glob }: Place) => {
    const inside = relative(path, changed);
    return inside === "" || (glob !== undefined && picomatch.isMatch(inside, glob, { dot: true }));
  };
  let timer: NodeJS.Timeout | undefined;
  return new Promise((resolve) => {
    watcher.on("all", (_, changed) => {
      if (!places.some((place) => isIn(changed, place))) return;
      clearTimeout(timer);
      timer = setTimeout(resolve, QUIET_MILLISECONDS);
    });
  });
}
