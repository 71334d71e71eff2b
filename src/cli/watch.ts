import { basename, resolve } from "node:path";
import { watch } from "chokidar";
import picomatch from "picomatch";
import { SKIPPED_FOLDERS } from "../project/globs.js";

/** Editors save in several writes. */
const QUIET_MILLISECONDS = 100;

/** Runs `build` now and after each change to a file that matches the patterns which it returns. */
export async function buildOnChange(
  first: string[],
  build: () => Promise<string[]>,
): Promise<void> {
  let patterns = first;
  let queue = Promise.resolve();
  let lastStart = Infinity;
  let timer: NodeJS.Timeout | undefined;
  const absolute = (path: string) => resolve(path).replaceAll("\\", "/");
  const watched = () => patterns.map((pattern) => picomatch.scan(pattern).base || ".");
  const watcher = watch(watched(), {
    alwaysStat: true,
    ignored: (path) => SKIPPED_FOLDERS.includes(basename(path)),
  });

  const rebuild = () => {
    queue = queue.then(async () => {
      lastStart = Date.now();
      patterns = [...new Set([...patterns, ...(await build())])];
      watcher.add(watched());
    });
  };
  watcher.on("all", (event, path, stats) => {
    // A file is watched only once a build has named it, and may have been saved since that began.
    if (event.startsWith("add") && stats && stats.ctimeMs < lastStart) return;
    const isPolicy = (pattern: string) =>
      absolute(pattern) === absolute(path) ||
      picomatch.isMatch(path.replaceAll("\\", "/"), pattern, { dot: true });
    if (!patterns.some(isPolicy)) return;
    clearTimeout(timer);
    timer = setTimeout(rebuild, QUIET_MILLISECONDS);
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  rebuild();
}
