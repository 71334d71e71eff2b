// Works out what is left when hooks are taken out, and writes nothing.
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { GENERATED_BY } from "../emit/module-code.js";
import { HOST_NAMES, HOSTS, isHostName, type HostName } from "../hosts/hosts.js";
import { JsonText } from "../hosts/json-text.js";
import { launcherName } from "../hosts/launcher.js";
import type { Registration } from "../hosts/registration.js";
import { HOOKS_FOLDER, scriptPath } from "../hosts/scope.js";
import { HOOK_FILE_NAMES } from "../hosts/shared.js";
import { ownHandlerIn, withoutHook } from "../hosts/unregistration.js";
import type { Job } from "../project/config.js";
import { buildOutput, type BuiltHooks } from "./build.js";
import { attempt } from "./failure.js";
import { planned, plannedFile, surplus, type PlannedFile } from "./install-files.js";
import { planUnignoring } from "./install-gitignore.js";
import type { InstallRecord } from "./install-record.js";
import { hostFileOf, registrationOf, type Site } from "./install-site.js";
import { ignoreIfUnbuildable } from "./install-renewal.js";
import { readSource } from "./read.js";
import { warn } from "./streams.js";
import type { Output } from "./write.js";

/** Settings that do not name the script are not parsed, so that a fault in them is in nobody's way. */
async function settingsNaming(path: string, { script, command, shielded }: Registration) {
  // Without its NULs, even UTF-16 shows the names.
  const text = (await textOf(path)).replaceAll("\0", "");
  const names = [basename(script), JSON.stringify(command), JSON.stringify(shielded)];
  return names.some((name) => text.includes(name))
    ? new JsonText(await readSource(path))
    : undefined;
}

export async function hasEntry(path: string, registration: Registration): Promise<boolean> {
  const settings = await settingsNaming(path, registration);
  return !!settings && !!ownHandlerIn(settings, registration);
}

/** A file of someone else's need not be text. */
const textOf = async (path: string) =>
  existsSync(path) ? attempt(`read ${path}`, () => readFile(path, "utf8")) : "";
const isGenerated = async (path: string) => (await textOf(path)).includes(GENERATED_BY);

/** The hosts that load a hook which shares the config's policy. One that was compiled to stand alone is not among them. */
export async function installedHosts(site: Site): Promise<HostName[]> {
  const installed: HostName[] = [];
  for (const host of HOST_NAMES) {
    const script = scriptPath(host, site.root, site.scope);
    const registration = registrationOf(site, host, script);
    const text = await textOf(script);
    const isShared = text.includes(`${GENERATED_BY}: the hook for ${host}.`);
    const isInstalled = registration
      ? (isShared || text === "") && (await hasEntry(hostFileOf(site, host), registration))
      : isShared;
    if (isInstalled) installed.push(host);
  }
  return installed;
}

/** Takes out these hosts' hooks. `jobs` are of a config that no longer lists them. */
export async function planRemoval(
  site: Site,
  hosts: HostName[],
  jobs: Job[],
  record: InstallRecord,
  build: (job: Job) => Promise<BuiltHooks>,
): Promise<PlannedFile[]> {
  const files: PlannedFile[] = [];
  for (const host of hosts) files.push(...(await planUnhooking(site, host, jobs, record)));
  const built: BuiltHooks[] = [];
  for (const job of new Map(jobs.map((one) => [one.hooksFolder, one])).values())
    if (job.hooks?.length) built.push(await build(job));
  const hadHooks = files.length > 0;
  const others = (await installedHosts(site)).filter((host) => !hosts.includes(host));
  // A hook that the config has lost sight of still needs its files.
  if (others.some((host) => !built.some(({ scripts }) => scripts.has(host)))) return files;
  files.push(...(await planSharedFiles(site, jobs, built)));

  const standsAlone = ({ hook }: Job) => hook && isHostName(hook) && !hosts.includes(hook);
  if (built.length > 0 || jobs.some(standsAlone)) return files;
  if (hadHooks && site.scope === "project")
    files.push(...(await planUnignoring(site.root, record)));
  record.clear();
  return files;
}

/** The host's settings without its entry, and then its script. `jobs` may have put that elsewhere. */
async function planUnhooking(
  site: Site,
  host: HostName,
  jobs: Job[],
  record: InstallRecord,
): Promise<PlannedFile[]> {
  const standalone = jobs.find(({ hook, output }) => hook === host && output !== undefined);
  const script = standalone?.output ?? scriptPath(host, site.root, site.scope);
  // A script of the user's own keeps its entry.
  if (site.scope === "project" && existsSync(script) && !(await isGenerated(script))) return [];
  const registration = registrationOf(site, host, script);
  const paths = [hostFileOf(site, host), ...record.filesOf(host)];
  const files: PlannedFile[] = [];
  for (const path of new Map(paths.map((each) => [resolve(each), each])).values()) {
    const notes = record.take(path);
    if (registration) files.push(...(await planUnregistering(path, registration, notes)));
    else if (await isGenerated(path)) files.push(surplus(path));
  }
  return (await isGenerated(script)) ? [...files, surplus(script)] : files;
}

async function planUnregistering(
  path: string,
  registration: Registration,
  notes: Record<string, string>,
): Promise<PlannedFile[]> {
  const saved = await settingsNaming(path, registration);
  if (!saved) return [];
  const settings = withoutHook(saved, registration, notes);
  if (settings === saved) return [];
  const text = settings?.source.text ?? notes["blank"]?.replace(/\S/g, "");
  if (text === undefined && !lstatSync(path).isSymbolicLink()) return [surplus(path)];
  return [{ ...planned(saved.source, text ?? "{}\n"), isData: true }];
}

/** What hooks share, once only those of `jobs` are left. `built` has those. */
async function planSharedFiles(
  site: Site,
  jobs: Job[],
  built: BuiltHooks[],
): Promise<PlannedFile[]> {
  const outputs: Output[] = built.flatMap(({ shared, scripts }) => [
    ...shared,
    ...scripts.values(),
  ]);
  const folder = join(site.root, HOOKS_FOLDER);
  const needed = [
    ...outputs.map(({ path }) => path),
    ...jobs.flatMap(({ output }) => output ?? []),
  ];
  for (const job of jobs.filter(({ shared, hooks }) => shared && !hooks?.length)) {
    const imported = await filesImportedBy(job.output ?? "");
    if (imported.length === 0) continue;
    // It stands alone again, since the copy goes or is about to be another policy's.
    const alone = await (built.length > 0
      ? buildOutput(job)
      : buildOutput(job).catch(ignoreIfUnbuildable));
    if (alone) outputs.push(...alone.outputs);
    else {
      needed.push(...imported, join(folder, ".gitattributes"));
      warn(
        `note: ${String(job.output)} still imports from ${folder}. To be rid of that too, delete the module or mend its policy, and uninstall again`,
      );
    }
  }
  if (jobs.some(({ hooks }) => hooks?.some((host) => HOSTS[host].registry)))
    needed.push(join(folder, launcherName(process.platform)));

  const files = await Promise.all(outputs.map(({ path, text }) => plannedFile(path, text)));
  files.push(...(await generatedFilesIn(folder, needed)).map(surplus));
  return files;
}

/** Those of hooks, in the folder and below it, but for the ones that are needed. */
export async function generatedFilesIn(folder: string, needed: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const entry of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(...(await generatedFilesIn(path, needed)));
    if (!entry.isFile() || needed.some((other) => resolve(other) === resolve(path))) continue;
    if (HOOK_FILE_NAMES.includes(entry.name) && (await isGenerated(path))) files.push(path);
  }
  return files;
}

async function filesImportedBy(module: string): Promise<string[]> {
  const imports = (await textOf(module)).matchAll(
    /^(?:import|export) \{[^}]*\} from "(\.[^"]+)";$/gm,
  );
  const files = [...imports].map(([, way = ""]) => join(dirname(module), decodeURIComponent(way)));
  return [...files, ...(await Promise.all(files.map(filesImportedBy))).flat()];
}
