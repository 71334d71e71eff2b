import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { cleanText } from "../policy/source.js";
import { attempt, EXIT } from "./failure.js";
import { print, warn } from "./streams.js";
import { type Output } from "./write.js";

/** Past this many changed lines, a diff takes long to find and nobody would read it. */
const LONGEST_DIFF = 2000;

/** Shows how the files on disk differ from `outputs`. A checkout with CRLF line ends is not stale. */
export async function reportStale(outputs: Output[]): Promise<void> {
  for (const { path, text } of outputs) {
    const exists = existsSync(path);
    const saved = exists
      ? cleanText(await attempt(`read ${path}`, () => readFile(path, "utf8")))
      : "";
    if (saved === text) continue;
    process.exitCode = EXIT.finding;
    warn(`${path} is ${exists ? "stale" : "missing"}; compile without --check to write it`);
    if (!exists) continue;
    const { createTwoFilesPatch } = await import("diff");
    const options = { maxEditLength: LONGEST_DIFF, context: 3 };
    const patch = createTwoFilesPatch(path, path, saved, text, "on disk", "compiled", options);
    await print(patch ?? `${path}: over ${LONGEST_DIFF} lines differ\n`);
  }
}
