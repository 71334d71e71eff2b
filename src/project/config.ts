import { dirname, isAbsolute, join, parse, relative, resolve } from "node:path";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Problem } from "../diagnostics/problem.js";
import { counted, quoted } from "../diagnostics/wording.js";
import type { HookName } from "../hosts/adapters.js";
import { HOSTS, type HostName } from "../hosts/hosts.js";
import { HOOKS_FOLDER, scopeOf, type Scope } from "../hosts/scope.js";
import { Document } from "../load/document.js";
import { patternsOfOwnFiles } from "../load/own-files.js";
import { checkSchema } from "../load/schemas.js";
import type { FileOptions, Source } from "../policy/source.js";
import { asPathPattern, DISK, filesMatching, withoutRoot } from "./globs.js";
import { builtWith } from "./layers.js";
import { packageOf, pathInPackage } from "./packages.js";
import { userGlobs } from "./user-globs.js";

const LONGEST_PATH = 4096;

/** One policy, and what to do with it. Paths are relative to the current folder. */
export interface Job extends FileOptions {
  files: string[];
  /** What a hook of several layers calls it. A config's job always has one. */
  name?: string | undefined;
  output?: string | undefined;
  split?: boolean | undefined;
  cases?: string | undefined;
  hook?: HookName | undefined;
  hooks?: HostName[] | undefined;
  /** Where those hooks keep their one copy of the policy. */
  hooksFolder?: string | undefined;
  /** Where there are several: the policies that are compiled into that folder, this one among them. */
  layers?: Job[] | undefined;
  /** The `output` imports that copy. */
  shared?: boolean | undefined;
  log?: boolean | undefined;
  observe?: boolean | undefined;
  approve?: boolean | undefined;
  configSource?: Source | undefined;
  /** The entry's `files` and its `programs`, from the config's folder, with packages looked up. */
  patterns?: string[][] | undefined;
  /** The config's folder. */
  root?: string | undefined;
  /** `user` for the config in the user's own folder. */
  scope?: Scope | undefined;
  /** Its place in the config's list. */
  entry?: number | undefined;
  isOneOfEach?: boolean | undefined;
}

interface Entry extends Omit<Job, "files" | "programs"> {
  programs?: string | string[];
  files?: string | string[];
  each?: string | string[];
}

/** @throws PolicyError */
export function loadConfig(source: Source, tree = DISK): { jobs: Job[] } {
  const document = new Document(source);
  const problems = checkSchema("config", document.value ?? {});
  const entries = problems.length === 0 ? (document.value as { policies: Entry[] }).policies : [];
  const root = dirname(source.path);
  const scope = scopeOf(root);
  const outputs = new Set<string>();

  const jobs = entries.flatMap(({ files, each, programs, ...entry }, index) => {
    const fault = (key: string, message: string, hint?: string) =>
      problems.push({
        code: "invalid-value",
        at: ["policies", index, key],
        message,
        hint,
      } satisfies Problem);
    if (files && each) fault("each", "give `files` or `each`, not both");
    if (each && entry.hooks) fault("hooks", "a host has one hook, so `hooks` needs `files`");
    if (entry.shared && (!entry.output?.endsWith(".mjs") || entry.split || entry.hook))
      fault("shared", "`shared` needs an `output` that ends in .mjs, and no `split` or `hook`");
    if (entry.shared && entry.hardened === undefined)
      fault("shared", "`shared` needs `hardened`, since a module and a hook differ in its default");
    for (const key of ["output", "cases"] as const) {
      const [unknown] = /\{(?!dir\}|name\})[^}]*\}/.exec(entry[key] ?? "") ?? [];
      if (unknown) fault(key, `${quoted(unknown)} is no placeholder`, "write {dir} or {name}");
      const cause = pathFault(entry[key] ?? "");
      if (cause) fault(key, cause);
    }
    const filesUnder = (key: string, given: string[]) =>
      namedFiles(given, root, tree, (message, hint) => fault(key, message, hint));
    const own = withPackages([each ?? files ?? []].flat(), root, tree);
    const ofPrograms = withPackages([programs ?? []].flat(), root, tree);
    const found = filesUnder(each ? "each" : "files", own);
    const programFiles = programs && filesUnder("programs", ofPrograms);
    if (found.length === 0) return [];
    const patterns = [each ? [] : own, ofPrograms];
    const globs = patterns.flat().flatMap((glob) => asPathPattern(withoutRoot(glob, root)));
    const sourceGlobs = scope === "user" ? userGlobs(root, entry.hooks ?? [], globs) : globs;

    return (each ? found.map((file) => [file]) : [found]).map((chain): Job => {
      const filled = (template?: string) =>
        template && fromHere(root, withPlaceholders(template, chain[0] ?? ""));
      const [output, cases] = [filled(entry.output), filled(entry.cases)];
      for (const host of new Set(entry.hooks)) {
        const script = fromHere(root, HOSTS[host].script);
        const isFirst = entries.findIndex(({ hooks }) => hooks?.includes(host)) === index;
        if (isFirst && outputs.size === outputs.add(script).size)
          fault("hooks", `two policies are written to ${quoted(script)}`);
      }
      if (output && outputs.size === outputs.add(output).size) {
        fault(
          "output",
          `two policies are written to ${quoted(output)}`,
          "use {dir} and {name} in it",
        );
      }
      return {
        ...((entry.hook ?? (entry.hooks && !output)) && { hardened: true }),
        name: packageOf(chain[0] ?? "") ?? withPlaceholders("{name}", chain[0] ?? ""),
        ...entry,
        root,
        scope,
        configSource: source,
        patterns,
        entry: index,
        isOneOfEach: each !== undefined,
        files: chain.map((file) => fromHere(root, file)),
        ...(programFiles && { programs: programFiles.map((file) => fromHere(root, file)) }),
        ...(sourceGlobs.length > 0 && { sourceGlobs }),
        output,
        cases,
      };
    });
  });
  const errors = document.report([...problems, ...namesakesAmong(jobs)]);
  if (errors.length > 0) throw new PolicyError(errors, [source]);
  return { jobs: jobs.map((job) => (job.hooks?.length ? withLayers(job, jobs) : job)) };
}

function withLayers(job: Job, jobs: Job[]): Job {
  const linked = builtWith(job, jobs);
  const [first = job] = linked;
  const isMain = first === jobs.find(({ hooks }) => hooks?.length);
  const folder = isMain ? HOOKS_FOLDER : `${HOOKS_FOLDER}/${String(first.hooks?.[0])}`;
  const hooksFolder = fromHere(job.root ?? ".", folder);
  if (linked.length === 1) return { ...job, hooksFolder };
  // Whichever layer uses `self` guards the files of them all.
  const sourceGlobs = linked.flatMap(({ files, programs = [], sourceGlobs }) =>
    patternsOfOwnFiles(
      [...files, ...programs].map((path) => ({ path })),
      { sourceGlobs },
    ),
  );
  const layers = linked.map((layer) => ({ ...layer, hooksFolder, sourceGlobs }));
  return { ...job, hooksFolder, sourceGlobs, layers };
}

/** A reason names its layer, so the name must tell which. */
function namesakesAmong(jobs: Job[]): Problem[] {
  return jobs
    .filter(({ hooks }) => hooks?.length)
    .flatMap((job): Problem[] => {
      const first = builtWith(job, jobs).find(({ name }) => name === job.name);
      if (first?.entry === job.entry) return [];
      const message = `two layers of a hook are called ${quoted(job.name ?? "")}`;
      const at = ["policies", job.entry ?? 0, "hooks"];
      return [{ code: "invalid-value", at, message, hint: "give one of them another `name`" }];
    });
}

/** What names no file from the config's folder may name one in a package. */
function withPackages(globs: string[], root: string, tree: typeof DISK): string[] {
  return globs.map((glob) => {
    if (pathFault(glob) || glob === "!") return glob;
    const [, sign = "", path = ""] = /^(!?)(.*)/s.exec(glob) ?? [];
    const inPackage = pathInPackage(path, root);
    return inPackage && filesMatching([path], root, tree).found.length === 0
      ? sign + inPackage
      : glob;
  });
}

/** The files and globs that a config names, whether or not any file matches them. */
export function patternsIn(source: Source): string[] {
  const { value } = new Document(source);
  if (checkSchema("config", value ?? {}).length > 0) return [];
  const root = dirname(source.path);
  return (value as { policies: Entry[] }).policies
    .flatMap(({ files, each, programs }) =>
      withPackages([each ?? files ?? [], programs ?? []].flat(), root, DISK),
    )
    .filter((glob) => !glob.startsWith("!") && !pathFault(glob))
    .map((glob) => (isAbsolute(glob) ? glob : join(root, glob)));
}

function namedFiles(
  globs: string[],
  root: string,
  tree: typeof DISK,
  fault: (message: string, hint?: string) => void,
): string[] {
  const globFault = globs.map(pathFault).find(Boolean) ?? exclusionFault(globs);
  if (globFault) {
    fault(globFault);
    return [];
  }
  const { found, unmatched } = filesMatching(globs, root, tree);
  for (const glob of unmatched)
    fault(
      `no file matches ${quoted(glob)}`,
      /[(){}[\]]/.test(glob) ? "in a glob, a literal bracket needs a `\\` before it" : undefined,
    );
  return found;
}

function pathFault(path: string): string | undefined {
  if (path.includes("\0")) return "a path cannot have a NUL character";
  if (path.length <= LONGEST_PATH) return undefined;
  return `a path has more than ${counted(LONGEST_PATH, "character")}`;
}

function exclusionFault(globs: string[]): string | undefined {
  if (globs.includes("!")) return "`!` needs a glob after it";
  if (!globs.every((glob) => glob.startsWith("!"))) return undefined;
  return "`!` only excludes, so no file is named";
}

const fromHere = (root: string, path: string) => relative(".", resolve(root, path));

/** `{name}` has no extension, and no `.rules` or `.rulebook` before it. */
function withPlaceholders(template: string, file: string): string {
  const { dir, name } = parse(file);
  const values = { dir: dir || ".", name: name.replace(/\.(?:rules|rulebook)$/, "") };
  return template.replace(/\{(dir|name)\}/g, (_, key: keyof typeof values) => values[key]);
}
