import { randomUUID } from "node:crypto";
import { chmod, mkdir, readlink, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { isDataName } from "../policy/source.js";
import { attempt, Failure } from "./failure.js";
import { realPathOf } from "./real-path.js";
import { uninterrupted } from "./signals.js";

export interface Output {
  path: string;
  text: string;
  /** Whether it may replace a data file that its own name does not show, as behind a link. */
  isData?: boolean;
}

/** Writes every file in full beside its place before any is replaced, and never over an input. */
export function writeOutputs(outputs: Output[], inputs: string[]): Promise<void> {
  return uninterrupted(() => stageAndReplace(outputs, inputs));
}

async function stageAndReplace(outputs: Output[], inputs: string[]): Promise<void> {
  const staged: { path: string; target: string; draft: string }[] = [];
  try {
    for (const { path, text, isData } of outputs) {
      await attempt(`write ${path}`, async () => {
        const mode = await modeToKeep(path, inputs);
        const target = mode === undefined ? path : await realpath(path);
        const twin = staged.find((other) => other.target === target);
        if (twin) throw new Failure(`cannot write ${path}: it is the same file as ${twin.path}`);
        if (isDataName(target) && !isDataName(path) && !isData) {
          const name = relative(".", target);
          throw new Failure(`cannot write ${path}: it leads to the data file ${name}`);
        }
        const draft = join(dirname(target), `.policyc-${randomUUID().slice(0, 8)}.tmp`);
        await mkdir(dirname(target), { recursive: true });
        staged.push({ path, target, draft });
        await writeFile(draft, text, { flag: "wx", flush: true, mode });
        // The umask has taken from it.
        if (mode !== undefined) await chmod(draft, mode);
      });
    }
    for (const { path, target, draft } of staged) {
      await attempt(`write ${path}`, () => rename(draft, target));
    }
  } finally {
    // A failure to tidy up must not hide the failure that led to it.
    await Promise.allSettled(staged.map(({ draft }) => rm(draft, { force: true })));
  }
}

/** The permissions of the file that is to be replaced, if there is one. */
async function modeToKeep(path: string, inputs: string[]): Promise<number | undefined> {
  const statOf = (file: string) => stat(file, { bigint: true }).catch(() => undefined);
  const existing = await statOf(path);
  if (!existing) {
    const target = await readlink(path).catch(() => undefined);
    if (target === undefined) return undefined;
    throw new Failure(`cannot write ${path}: it is a link to ${target}, which is not there`);
  }
  if (!existing.isFile()) throw new Failure(`cannot write ${path}: it is not a plain file`);
  // By identity, since links and letter case give one file many names.
  const others = await Promise.all(inputs.map(statOf));
  if (others.some((input) => input?.ino === existing.ino && input.dev === existing.dev)) {
    throw new Failure(`cannot write ${path}: it is one of the inputs`);
  }
  return Number(existing.mode) & 0o777;
}

/** Whether to write the file would change nothing outside the folder, wherever links lead. */
export function liesIn(file: string, folder: string): boolean {
  return realPathOf(file).startsWith(join(realPathOf(folder), sep));
}

/** A slip after `-o` must not cost a policy, a config or a cases file. */
export function checkGeneratedName(path: string): void {
  if (isDataName(path)) throw new Failure(`cannot write ${path}: that is the name of a data file`);
}
