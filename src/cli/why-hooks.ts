// The hooks that a call meets here: the project's and the user's.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { liesWithin } from "../../templates/hosts/approvals.js";
import { rootOf } from "../../templates/hosts/project-root.js";
import { HOSTS, isHostName } from "../hosts/hosts.js";
import { shellWord } from "../hosts/launcher.js";
import { isSamePath, userFolder } from "../hosts/scope.js";
import { loadPolicy } from "../load/load.js";
import { cleanText } from "../policy/source.js";
import type { Job } from "../project/config.js";
import { hostsOf } from "../project/layers.js";
import type { LoadedRules } from "../review/suggest/suggest.js";
import type { Layer } from "../review/why/question.js";
import { buildHooks, buildOutput } from "./build.js";
import { Failure } from "./failure.js";
import { CONFIG_NAME, configAbove, projectOf } from "./jobs.js";
import { policyOptions } from "./options.js";
import { readPolicy } from "./read.js";

export interface HookedConfig {
  path: string;
  /** Those that are compiled to hooks. */
  jobs: Job[];
  isUsers: boolean;
  /** The command that compiles them. */
  compile: string;
}

export async function hookedConfigs(given: string | undefined): Promise<HookedConfig[]> {
  const [nearest, users] = [configAbove(), join(userFolder(), CONFIG_NAME)];
  const project = given ?? nearest;
  const paths = [
    ...(project === undefined || isSamePath(project, users) ? [] : [project]),
    ...(existsSync(users) ? [users] : []),
  ];
  const configs: HookedConfig[] = [];
  for (const path of paths) {
    const jobs = (await projectOf([], { config: path })).jobs.filter((job) => hostsOf(job).length);
    const word = /^[\w./-]+$/.test(path) ? path : shellWord(path);
    const compile = `policyc compile${path === nearest ? "" : ` --config ${word}`}`;
    if (jobs.length > 0) configs.push({ path, jobs, isUsers: path === users, compile });
  }
  return configs;
}

/** Of a config's hosts, the one whose hook answers this host: itself, or else one that it borrows from. */
export function answererOf<Name extends string>(host: string, listed: Name[]): Name | undefined {
  const borrowed = (isHostName(host) && HOSTS[host].borrows) || [];
  return [host, ...borrowed].flatMap((name) => listed.filter((one) => one === name))[0];
}

/** Where relative patterns start in a hook for every project, for an agent that works in `cwd`. */
export function checkoutOf(cwd: string): Promise<string> {
  return rootOf({ url: "", start: undefined }, { cwd }, homedir());
}

export async function layerOf(
  job: Job,
  { path, isUsers, compile }: HookedConfig,
  facts: Layer["facts"],
): Promise<Layer> {
  const files = isUsers ? job.files.map((file) => resolve(file)) : job.files;
  const options = await policyOptions({ ...job, hardened: job.hardened ?? true });
  const loaded = loadPolicy(await readPolicy(files), options);
  if (loaded.policy.kind !== "rules")
    throw new Failure("a hook is made from rule files, not a rulebook");
  const folder = resolve(dirname(path));
  const isOwn = (file: string) =>
    liesWithin(file, folder) && !file.slice(folder.length).split(sep).includes("node_modules");
  return {
    name: `${job.name ?? ""}${isUsers ? ", of your own hook" : ""}`,
    loaded: loaded as LoadedRules,
    facts,
    approves: job.approve ?? true,
    observes: job.observe ?? false,
    ownFiles: files.filter((file) => isOwn(resolve(file))),
    compile,
  };
}

/** By compiling again, which also tells when the packs have changed under the policy. */
export async function stateOfHook(job: Job, host: string): Promise<"missing" | "stale" | "fresh"> {
  const outputs =
    job.hook === host
      ? (await buildOutput(job)).outputs
      : (await buildHooks(job)).shared.filter(({ path }) =>
          liesWithin(path, job.hooksFolder ?? ""),
        );
  const code = outputs.filter(({ path }) => path.endsWith("js"));
  if (code.length === 0 || code.some(({ path }) => !existsSync(path))) return "missing";
  const isFresh = code.every(({ path, text }) => cleanText(readFileSync(path, "utf8")) === text);
  return isFresh ? "fresh" : "stale";
}
