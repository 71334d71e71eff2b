// Works out every file that `install` would leave, and writes none.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { HOST_NAMES, HOSTS, isHostName, USUAL_HOSTS, type HostName } from "../hosts/hosts.js";
import { JsonText } from "../hosts/json-text.js";
import {
  positionOfHook,
  withHook,
  withReadOnlyFolder,
  type Registration,
} from "../hosts/registration.js";
import { thisAccount, userFileOf } from "../hosts/scope.js";
import { ownHandlerIn, partsFoundIn } from "../hosts/unregistration.js";
import { loadPolicy } from "../load/load.js";
import { once } from "../policy/once.js";
import type { Policy } from "../policy/policy.js";
import type { Source } from "../policy/source.js";
import { withHooksListed } from "../project/add-hooks.js";
import { loadConfig, type Job } from "../project/config.js";
import { hostsOf } from "../project/layers.js";
import { buildHooks, buildOutput, type BuiltHooks } from "./build.js";
import { Failure } from "./failure.js";
import { checkScriptPlace } from "./hook.js";
import { emptyFolderAbove, planned, plannedFile, type PlannedFile } from "./install-files.js";
import { planIgnoring } from "./install-gitignore.js";
import { filesThatGitIgnores, switchesThatAreOff } from "./install-obstacles.js";
import { InstallRecord } from "./install-record.js";
import { planRenewal } from "./install-renewal.js";
import { checkIsProject, fromRoot, hostFileOf, registrationOf, type Site } from "./install-site.js";
import { planLauncher, projectEntriesAmongUsers } from "./install-user.js";
import { policyOptions } from "./options.js";
import { readIfThere, readSource, readPolicy } from "./read.js";
import { warn } from "./streams.js";
import { installedHosts, planRemoval } from "./uninstall-plan.js";
import type { Output } from "./write.js";

export interface PlannedHook {
  host: HostName;
  job: Job;
  policy: Policy;
  script: string;
  registration: Registration | undefined;
  /** The host does not load it yet. */
  isNew: boolean;
  /** The files that hooks share, the script, and then the host's settings. */
  files: PlannedFile[];
  /** What the user must do before the hook runs, here and in a clone. */
  obstacles: string[];
}

export interface InstallPlan {
  hooks: PlannedHook[];
  /** Those of hooks that the config no longer lists, the config, `.gitignore` and the record. */
  others: PlannedFile[];
  keptFolders: string[];
}

export async function planInstall(
  site: Site,
  named: HostName[],
  isCheck: boolean,
): Promise<InstallPlan> {
  const saved = await readSource(site.configFile);
  const { jobs } = loadConfig(saved);
  const listed = jobs.flatMap(hostsOf).filter(isHostName);
  const installed = await installedHosts(site);
  // A list that has been emptied is as much a choice as any other.
  const isChosen = listed.length > 0 || (installed.length > 0 && jobs.some(({ hooks }) => hooks));
  const hosts =
    named.length > 0
      ? [...new Set(named)]
      : hostsInUse(site, isChosen ? listed : undefined, installed);
  if (site.scope === "project") checkIsProject(site, hosts);
  const unlisted = hosts.filter((host) => !listed.includes(host));
  const config = unlisted.length > 0 ? await withHosts(saved, jobs, unlisted) : saved;

  const record = await InstallRecord.read(site);
  const keptFolders = record.keptFolders();
  if (unlisted.length > 0 && jobs.some(({ hooks }) => hooks?.length === 0))
    record.note(config.path, { found: "hooks" });
  const hookJobs = loadConfig(config).jobs;
  const builtHooksOf = once(buildHooks);
  const hooks: PlannedHook[] = [];
  for (const host of hosts) {
    const job = jobOf(host, hookJobs);
    const built = await (job.hook === host ? buildStandalone(host, job) : builtHooksOf(job));
    hooks.push(await planHook(site, host, job, built, record));
  }
  if (site.scope === "user") await addUserParts(site, hooks, record, isCheck);

  const others = [planned(saved, config.text)];
  if (site.scope === "project" && hooks.length > 0) {
    const isFirst = installed.length === 0 && hooks.every(({ isNew }) => isNew);
    others.push(await planIgnoring(site.root, record, isFirst));
  }
  const dropped = HOST_NAMES.filter(
    (host) => installed.includes(host) || record.filesOf(host).length > 0,
  ).filter((host) => !listed.includes(host) && !hosts.includes(host));
  if (dropped.length > 0)
    others.unshift(...(await planRemoval(site, dropped, hookJobs, record, builtHooksOf)));
  if (config !== saved)
    others.push(
      ...(await planRenewal(hookJobs, [...hooks.flatMap(({ files }) => files), ...others])),
    );
  return { hooks, others: [...others, ...(await record.planned())], keptFolders };
}

/** Of several layers, one that enforces. */
function jobOf(host: HostName, jobs: Job[]): Job {
  const listing = jobs.flatMap((one) => hostsOf(one).flatMap((name) => (name === host ? one : [])));
  if (listing.length > 1 && listing.some(({ hook }) => hook === host))
    throw new Failure(`the config has two hooks for ${host}; list it under \`hooks\` alone`);
  return listing.find(({ observe }) => !observe) ?? (listing[0] as Job);
}

async function buildStandalone(host: HostName, job: Job): Promise<BuiltHooks> {
  await checkScriptPlace(job.output ?? "");
  const { policy, outputs } = await buildOutput(job);
  return { policy, shared: [], scripts: new Map(outputs.map((output) => [host, output])) };
}

/** Signs count only until the config has made its choice, or no host could ever be left out. */
function hostsInUse(site: Site, chosen: HostName[] | undefined, installed: HostName[]): HostName[] {
  const signsOf = (host: HostName) =>
    site.scope === "user"
      ? [HOSTS[host].user.folder(thisAccount())]
      : HOSTS[host].signs.map((sign) => join(site.root, sign));
  const shown = HOST_NAMES.filter((host) => signsOf(host).some((sign) => existsSync(sign)));
  if (chosen) {
    const left = shown.filter((host) => !chosen.includes(host) && !installed.includes(host));
    if (left.length > 0)
      warn(
        `note: there are signs of ${left.join(", ")}, which the config does not list; name a host to add it`,
      );
    return HOST_NAMES.filter((host) => chosen.includes(host));
  }
  const others = HOST_NAMES.filter((host) => !shown.includes(host));
  if (shown.length === 0)
    warn(`note: there is no sign of any one host, so ${USUAL_HOSTS.join(", ")} are taken`);
  else if (others.length > 0) warn(`note: no sign of ${others.join(", ")}; name a host to add it`);
  return shown.length > 0 ? shown : USUAL_HOSTS;
}

export async function withHosts(config: Source, jobs: Job[], hosts: HostName[]): Promise<Source> {
  const { entry = 0, hardened, layers } = await jobToEnforce(config, jobs);
  if (hardened === undefined)
    warn("note: hooks are hardened; give their policy `hardened: true`, so that its cases are too");
  // A new host gets every layer, or it would be the way around the others.
  const marked = [...(layers ?? []), ...jobs.filter(({ hooks }) => hooks?.length === 0)];
  const entries = [...new Set([entry, ...marked.map((job) => job.entry ?? 0)])];
  const text = entries.reduce<string | undefined>(
    (edited, index) => edited && withHooksListed(edited, index, hosts),
    config.text,
  );
  if (text !== undefined) return { ...config, text };
  throw new Failure(
    `${config.path}: the policy has an alias; add ${hosts.join(", ")} to \`hooks\``,
  );
}

/** The policy that has hooks already, or else the only one that is made of rule files. */
async function jobToEnforce({ path }: Source, jobs: Job[]): Promise<Job> {
  const single = jobs.filter((job) => !job.isOneOfEach);
  // One with an empty list is taken as well, but would not lead to those that have hosts.
  const marked =
    single.find(({ hooks }) => hooks?.length) ??
    single.find(({ hooks }) => hooks) ??
    single.find(({ hook }) => hook && isHostName(hook));
  if (marked) return marked;
  const candidates: Job[] = [];
  for (const job of single) {
    if (candidates.some(({ files }) => files.join() === job.files.join())) continue;
    const options = await policyOptions({ hardened: true, ...job });
    if (loadPolicy(await readPolicy(job.files), options).policy.kind === "rules")
      candidates.push(job);
  }
  const [only, other] = candidates;
  if (!only) throw new Failure(`${path}: a hook needs a policy whose \`files\` are rule files`);
  if (other)
    throw new Failure(`${path} has several policies; give \`hooks: []\` to the one to enforce`);
  return only;
}

async function planHook(
  site: Site,
  host: HostName,
  job: Job,
  { policy, shared, scripts }: BuiltHooks,
  record: InstallRecord,
): Promise<PlannedHook> {
  const own = scripts.get(host) as Output;
  const script = own.path;
  if (site.scope === "user" && job.hook === host)
    throw new Failure(
      `${site.configFile}: list ${host} under \`hooks\`; \`hook\` is for a project`,
    );
  if (site.scope === "project" && fromRoot(site, script).startsWith("../"))
    throw new Failure(
      `${script} is outside the config's folder, which is taken for the project's root`,
    );
  const files = await Promise.all(
    [...shared, own].map(({ path, text }) =>
      plannedFile(site.scope === "user" ? resolve(path) : path, text),
    ),
  );

  const hostFile = hostFileOf(site, host);
  const registration = registrationOf(site, host, script);
  const entry = registration && (await planEntry(hostFile, registration, record));
  if (entry) files.push(entry.file);
  for (const { path } of files.filter(({ state }) => state === "missing")) {
    const folder = emptyFolderAbove(path);
    if (folder !== undefined) record.note(folder, { found: "folder" });
  }

  const position = entry?.position ?? [];
  // A hook does not need the job's own module, which a project may well ignore.
  const isOfHook = (path: string) =>
    !shared.some((file) => file.path === path) || dirname(path) === job.hooksFolder;
  const obstacles =
    site.scope === "user"
      ? await switchesThatAreOff(host, site.root, position, inRealFolder(hostFile))
      : [
          ...(await switchesThatAreOff(host, site.root, position)),
          ...filesThatGitIgnores(site.root, files.map(({ path }) => path).filter(isOfHook)),
        ];
  const isNew = entry?.isNew ?? !existsSync(script);
  return { host, job, policy, script, registration, isNew, files, obstacles };
}

function inRealFolder(file: string): string {
  return existsSync(dirname(file)) ? join(realpathSync(dirname(file)), basename(file)) : file;
}

async function planEntry(
  path: string,
  registration: Registration,
  record: InstallRecord,
): Promise<{ file: PlannedFile; position: number[]; isNew: boolean }> {
  const saved = await readIfThere(path);
  const isBlank = saved.text.trim() === "";
  const before = new JsonText({ path, text: isBlank ? "{}\n" : saved.text });
  const settings = withReadOnlyFolder(withHook(before, registration), registration);
  const isNew = !ownHandlerIn(before, registration);
  if (isNew && existsSync(path))
    record.note(path, isBlank ? { blank: saved.text } : partsFoundIn(before, registration));
  const file = { ...planned(saved, settings.source.text), isData: true };
  return { file, isNew, position: positionOfHook(settings, registration) };
}

async function addUserParts(
  site: Site,
  hooks: PlannedHook[],
  record: InstallRecord,
  isCheck: boolean,
): Promise<void> {
  const needsLauncher = hooks.some(({ registration }) => registration);
  const launcher = needsLauncher ? await planLauncher(site, record, isCheck) : undefined;
  for (const { host, registration, files, obstacles } of hooks) {
    record.note(userFileOf(host), { host });
    if (!registration || !launcher) continue;
    files.unshift(launcher.file);
    obstacles.push(...launcher.obstacles, ...(await projectEntriesAmongUsers(host)));
  }
}
