// What `diff --base` can know of a revision beyond the policies' own text: the files that git does not
// have, and the policyc that built it. Both are told by the generated files in that revision.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { HOSTS } from "../hosts/hosts.js";
import { cleanText, type Source } from "../policy/source.js";
import type { Job } from "../project/config.js";
import { DISK, type FileTree } from "../project/globs.js";
import { isOutside, noteOnOutsideFiles } from "../project/outside-files.js";
import { runtimePathOf } from "./build.js";
import { folderInRepository } from "./git.js";
import { readIfThere, readSource } from "./read.js";
import type { Revision } from "./revisions.js";

const MANIFESTS = ["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
const POLICYC_VERSION = /\bpolicyc(?:@|":)[^,\n]*(?:\s+"?version"?:? [^,\n]*)?/g;

/** A revision in which the disk stands in for packages, and for folders outside the repository. */
export class Base implements FileTree {
  readonly #texts = new Map<string, string>();

  constructor(
    readonly revision: Revision,
    readonly root: string,
  ) {}

  has(path: string): boolean {
    return this.revision.has(path) || (isOutside(path, this.root) && DISK.has(path));
  }

  filesIn(folder: string, depth: number): string[] {
    const files = this.revision.filesIn(folder, depth);
    return files.length === 0 && isOutside(folder, this.root) ? DISK.filesIn(folder, depth) : files;
  }

  /** A workspace's package is a link to files that git does have. */
  async read(path: string): Promise<Source> {
    if (this.revision.has(path) || !existsSync(path))
      return { ...this.revision.read(path), file: path };
    const real = relative(".", realpathSync(path));
    return this.revision.has(real) ? { ...this.revision.read(real), file: path } : readSource(path);
  }

  /** Why the `sources` that were read for a job may not be those that the base had. */
  whyUnknown(job: Job, sources: Source[]): string | undefined {
    const unseen = sources.filter(({ path }) => !this.revision.has(path)).map(({ path }) => path);
    if (unseen.length === 0) return undefined;
    const generated = this.generatedFor(job);
    if (generated.includes(noteOnOutsideFiles(job, sources))) return undefined;
    const cause =
      generated === ""
        ? "no generated file there says what it was"
        : "the base was built with another text";
    return `git does not have ${unseen.join(", ")} in ${this.revision.name}, and ${cause}`;
  }

  /** The text of the job's hooks, or else of its module. Empty if none is committed. */
  generatedFor({ hooks = [], hooksFolder, output, split }: Job): string {
    const places = [
      hooksFolder
        ? ["policy", "hosts", "runtime"].map((name) => join(hooksFolder, `${name}.mjs`))
        : [],
      // Before hooks shared a folder, each script had the whole policy.
      hooks.slice(0, 1).map((host) => join(this.root, HOSTS[host].script)),
      output ? [output, ...(split ? [runtimePathOf(output)] : [])] : [],
    ];
    const paths = places.find(([first]) => first !== undefined && this.revision.has(first)) ?? [];
    return paths.map((path) => this.#textIfThere(path)).join("\n");
  }

  /** For a policy with no generated file in git: a manifest that names another policyc than it did. */
  async manifestWithUpgrade(): Promise<string | undefined> {
    const top = resolve(folderInRepository().replace(/[^/]+/g, ".."));
    for (let folder = resolve(this.root); !isOutside(folder, top); folder = dirname(folder)) {
      for (const path of MANIFESTS.map((name) => relative(".", join(folder, name))).filter(
        existsSync,
      )) {
        const then = this.#textIfThere(path).match(POLICYC_VERSION);
        const now = cleanText((await readIfThere(path)).text).match(POLICYC_VERSION);
        if (then && !isDeepStrictEqual([...then], [...(now ?? [])])) return path;
      }
      if (folder === top) break;
    }
    return undefined;
  }

  #textIfThere(path: string): string {
    const text =
      this.#texts.get(path) ??
      (this.revision.has(path) ? cleanText(this.revision.read(path).text) : "");
    this.#texts.set(path, text);
    return text;
  }
}
