import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { LIMITS } from "../policy/limits.js";
import type { Source } from "../policy/source.js";
import { Failure } from "./failure.js";
import { decodeSource, readSource } from "./read.js";

/** One side of a diff: a file, a git `revision:path`, or a chain of those with commas between. */
export function readSide(side: string): Promise<Source[]> {
  const names = existsSync(side) ? [side] : side.split(",");
  const isRevision = (name: string) => !existsSync(name) && /^(?![a-z]:\\)[^:]+:./i.test(name);
  return Promise.all(
    names.map(async (name) => (isRevision(name) ? readRevision(name) : readSource(name))),
  );
}

/** The path is tried from the current folder, and then from the repository's root as git takes it. */
function readRevision(name: string): Source {
  let cause = "";
  for (const object of [name.replace(":", ":./"), name]) {
    const args = ["cat-file", "--end-of-options", "blob", object];
    const { status, stdout, stderr, error } = spawnSync("git", args, {
      maxBuffer: LIMITS.sourceLength + 1,
    });
    if (status === 0) return decodeSource(name, stdout);
    cause =
      error?.message ??
      stderr
        .toString()
        .trim()
        .replace(/^fatal: /, "");
  }
  throw new Failure(`cannot read ${name}: ${cause}`);
}
