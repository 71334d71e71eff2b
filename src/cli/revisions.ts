import { existsSync } from "node:fs";
import { posix, relative } from "node:path";
import { isTablePath, withTables, type TableFetcher } from "../load/tables/table-files.js";
import type { Source } from "../policy/source.js";
import { slashed, SKIPPED_FOLDERS, type FileTree } from "../project/globs.js";
import { Failure } from "./failure.js";
import { folderInRepository, git, type GitResult } from "./git.js";
import { decodeSource, readSource, readTable } from "./read.js";

/** `REV:PATH`, where a colon in braces is part of `REV`; or `:PATH` or `:STAGE:PATH`, for the index. */
const GIT_OBJECT = /^(?![a-z]:\\)(:[0-3]|(?:[^:{]|\{[^}]*\})*):(.+)$/is;
const LINK_MODE = "120000";
const MOST_LINKS = 40;

/** One side of a diff: a file, a git `revision:path`, or a chain of those with commas between. */
export async function readSide(side: string): Promise<Source[]> {
  const files = await Promise.all((existsSync(side) ? [side] : side.split(",")).map(readNamed));
  const rulebook = files.find(({ source }) => !isTablePath(source.path));
  return withTables(
    files.map(({ source }) => source),
    rulebook?.fetchTable ?? readTable,
  );
}

/** A file's tables come from where it does: the disk, or the same revision and folder. */
async function readNamed(name: string): Promise<{ source: Source; fetchTable: TableFetcher }> {
  const [, given = "", path] = GIT_OBJECT.exec(name) ?? [];
  if (path === undefined || existsSync(name))
    return { source: await readSource(name), fetchTable: readTable };
  const revision = given || ":0";
  const { output, cause, folder } = readRevision(revision, path);
  if (!output) throw new Failure(`cannot read ${name}: ${cause}`);
  const sourceOf = (file: string, bytes: Buffer) => ({
    ...decodeSource(`${given}:${file}`, bytes),
    file,
  });
  return {
    source: sourceOf(path, output),
    fetchTable(file) {
      const table = readFollowingLinks(revision, posix.join(folder, file)).output;
      return table && sourceOf(file, table);
    },
  };
}

/** The repository as it was at one commit. Paths are from the current folder. */
export class Revision implements FileTree {
  readonly #commit: string;

  constructor(readonly name: string) {
    const { output, cause } = git("rev-parse", "--verify", "--end-of-options", `${name}^{commit}`);
    if (!output) throw new Failure(`cannot find the revision ${name}: ${cause}`);
    this.#commit = output.toString().trim();
  }

  has(path: string): boolean {
    return readRevision(this.#commit, fromHere(path)).output !== undefined;
  }

  filesIn(folder: string, depth: number): string[] {
    const tree = `${this.#commit}:${fromHere(folder)}`;
    const { output } = git("ls-tree", "--full-tree", "-rz", "--name-only", tree);
    return (output?.toString().split("\0").slice(0, -1) ?? []).filter((file) => {
      const folders = file.split("/").slice(0, -1);
      return folders.length < depth && !folders.some((one) => SKIPPED_FOLDERS.includes(one));
    });
  }

  read(path: string): Source {
    const { output, cause } = readRevision(this.#commit, fromHere(path));
    if (!output) throw new Failure(`cannot read ${this.name}:${path}: ${cause}`);
    return decodeSource(`${this.name}:${path}`, output);
  }
}

const fromHere = (path: string) => `./${slashed(relative(".", path))}`;

/** The path is tried from the current folder, and then from the repository's root as git takes it. */
function readRevision(revision: string, path: string): GitResult & { folder: string } {
  const folder = folderInRepository();
  const fromHere = { ...readFollowingLinks(revision, posix.join(folder, path)), folder };
  if (fromHere.output || /^\.\.?\//.test(path)) return fromHere;
  const fromRoot = readFollowingLinks(revision, path);
  return fromRoot.output ? { ...fromRoot, folder: "" } : fromHere;
}

/** `git cat-file --follow-symlinks` does not work in the index, so links are followed here. */
function readFollowingLinks(revision: string, path: string, links = 0): GitResult {
  if (links > MOST_LINKS) return { cause: "too many links" };
  const blobAt = (place: string) =>
    git("cat-file", "--end-of-options", "blob", `${revision}:${place}`);
  if (/^(?:\.\.)?\//.test(path))
    return { cause: `${links > 0 ? "a link" : "the path"} leads out of the repository` };
  const whole = blobAt(path);
  // The link is the file itself, or a folder above it.
  for (let place = path; place !== "."; place = posix.dirname(place)) {
    const { output } = place === path ? whole : blobAt(place);
    if (!output) continue;
    if (!isLink(revision, place)) break;
    const target = output.toString();
    const base = posix.isAbsolute(target) ? "/" : posix.dirname(place);
    const next = posix.join(base, target, path.slice(place.length));
    return readFollowingLinks(revision, next, links + 1);
  }
  return whole;
}

function isLink(revision: string, path: string): boolean {
  if (!/^:\d$/.test(revision)) {
    const { output } = git("ls-tree", "--full-tree", "--end-of-options", revision, path);
    return output?.toString().startsWith(LINK_MODE) ?? false;
  }
  const { output } = git("ls-files", "--stage", "--", `:(top,literal)${path}`);
  const entry = new RegExp(`^${LINK_MODE} \\w+ ${revision.slice(1)}\t`, "m");
  return entry.test(output?.toString() ?? "");
}
