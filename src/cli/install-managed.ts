// The files that an administrator hands out. They are written to one folder, and nothing else is changed.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { stringify as toToml } from "smol-toml";
import { isObject, type Fields } from "../../templates/values.js";
import { GENERATED_BY } from "../emit/module-code.js";
import { HOST_NAMES, HOSTS, type HostName } from "../hosts/hosts.js";
import { launcherCommand, launcherName, launcherText } from "../hosts/launcher.js";
import { managedScripts, type ManagedPlace, type Platform } from "../hosts/places.js";
import { settingsWith } from "../hosts/registration.js";
import { HOOKS_FOLDER } from "../hosts/scope.js";
import { loadConfig, type Job } from "../project/config.js";
import { buildHooks } from "./build.js";
import { Failure } from "./failure.js";
import { plannedFile, surplus, type FilePlan } from "./install-files.js";
import { withHosts } from "./install-plan.js";
import { SYSTEM_NODES } from "./install-user.js";
import { readIfThere, readSource } from "./read.js";
import { warn } from "./streams.js";
import { generatedFilesIn } from "./uninstall-plan.js";
import { liesIn, type Output } from "./write.js";

export const MANAGED_NOTE = "README.md";

const SYSTEM_NAMES: Record<Platform, string> = {
  linux: "linux",
  darwin: "macos",
  win32: "windows",
};
const PLATFORMS = Object.keys(SYSTEM_NAMES) as Platform[];

const NODES = {
  linux: [`${managedScripts("linux")}/node`, ...SYSTEM_NODES],
  win32: [`${managedScripts("win32")}/node.exe`, "C:/Program Files/nodejs/node.exe"],
};
const WAY_OUT = "Ask your administrator to put Node 18 or later there.";

interface Handout {
  host: HostName;
  platform: Platform;
  place: ManagedPlace;
  /** From the folder that is written. */
  file: string;
}

export async function planManaged(
  configFile: string,
  named: HostName[],
  folder: string,
): Promise<FilePlan> {
  await checkIsFree(folder);
  const saved = await readSource(configFile);
  const { jobs } = loadConfig(saved);
  const listed = jobs.flatMap(({ hooks = [] }) => hooks);
  const hosts = managedHosts(named, listed);
  const unlisted = hosts.filter((host) => !listed.includes(host));
  const config = unlisted.length > 0 ? await withHosts(saved, jobs, unlisted) : saved;

  const scripts = join(folder, "policyc");
  const hookJobs = loadConfig(config).jobs.filter(({ hooks }) =>
    hooks?.some((host) => hosts.includes(host)),
  );
  const outputs: Output[] = [];
  for (const job of new Map(hookJobs.map((one) => [one.hooksFolder, one])).values()) {
    const built = await buildHooks(asManaged(job, hosts, scripts));
    outputs.push(...built.shared, ...built.scripts.values());
  }
  for (const platform of ["linux", "win32"] as const) {
    const text = launcherText(platform, NODES[platform], WAY_OUT);
    outputs.push({ path: join(scripts, launcherName(platform)), text });
  }
  const handouts = handoutsOf(hosts);
  outputs.push(
    ...handouts.map((one) => ({ path: join(folder, one.file), text: settingsText(one) })),
  );
  outputs.push({ path: join(folder, MANAGED_NOTE), text: noteOn(handouts) });

  const paths = outputs.map(({ path }) => path);
  const earlier = [
    ...handoutsOf(HOST_NAMES).map(({ file }) => join(folder, file)),
    ...(await generatedFilesIn(scripts, paths)),
  ].filter((path) => existsSync(path) && !paths.includes(path));
  const outside = [...paths, ...earlier].find((path) => !liesIn(path, folder));
  if (outside) throw new Failure(`cannot write ${outside}: a link leads it out of ${folder}`);
  const files = await Promise.all(outputs.map(({ path, text }) => plannedFile(path, text)));
  const inputs = jobs.flatMap((job) => job.files);
  return { files: [...files, ...earlier.map(surplus)], inputs, keptFolders: [folder] };
}

/** Settings have no room for a mark, so the note's stands for the whole folder. */
async function checkIsFree(folder: string): Promise<void> {
  if (folder === "") throw new Failure("--managed needs the name of a folder");
  if (!existsSync(folder)) return;
  if (statSync(folder).isDirectory() && readdirSync(folder).length === 0) return;
  if (!(await readIfThere(join(folder, MANAGED_NOTE))).text.startsWith(`<!-- ${GENERATED_BY}`))
    throw new Failure(`${folder} has other things in it; give --managed a new folder`);
}

function managedHosts(named: HostName[], listed: HostName[]): HostName[] {
  const wanted = [...new Set(named.length > 0 ? named : listed)];
  const lacking = wanted.filter((host) => !HOSTS[host].managed);
  const fault = `an administrator has no file for the hooks of ${lacking.join(", ")}`;
  if (lacking.length > 0 && (named.length > 0 || lacking.length === wanted.length))
    throw new Failure(fault);
  if (lacking.length > 0) warn(`note: ${fault}`);
  return (wanted.length > 0 ? wanted : HOST_NAMES).filter((host) => HOSTS[host].managed);
}

function asManaged(job: Job, hosts: HostName[], scripts: string): Job {
  const [, subfolder = ""] = (job.hooksFolder ?? "").split(join(HOOKS_FOLDER)).slice(-2);
  const moved = (one: Job): Job => ({
    ...one,
    scope: "managed",
    root: scripts,
    hooksFolder: join(scripts, subfolder),
    hooks: one.hooks?.filter((host) => hosts.includes(host)),
    shared: false,
  });
  return { ...moved(job), layers: job.layers?.map(moved) };
}

function handoutsOf(hosts: HostName[]): Handout[] {
  return PLATFORMS.flatMap((platform) =>
    hosts.flatMap((host) => {
      const place = HOSTS[host].managed;
      return place
        ? { host, platform, place, file: `${SYSTEM_NAMES[platform]}/${host}/${place.file}` }
        : [];
    }),
  );
}

function settingsText({ host, platform, place }: Handout): string {
  const { registry } = HOSTS[host];
  const scripts = managedScripts(platform);
  const hook = registry ? settingsWith(registry, launcherCommand(platform, scripts, host)) : {};
  const settings: Fields = { ...hook, ...place.extras?.(scripts, platform) };
  const [hooks, more] = [hook["hooks"], settings["hooks"]];
  const whole =
    isObject(hooks) && isObject(more) ? { ...settings, hooks: { ...more, ...hooks } } : settings;
  return `${place.file.endsWith(".toml") ? toToml(whole).trimEnd() : JSON.stringify(whole, null, 2)}\n`;
}

function noteOn(handouts: Handout[]): string {
  const sections = PLATFORMS.map((platform) => {
    const rows = handouts
      .filter((one) => one.platform === platform)
      .map(({ place, file }) => {
        const merge = place.isOnlyFile ? ", or merge it with the file that is there" : "";
        return `- \`${file}\` to \`${place.folders[platform]}/${place.file}\`${merge}\n`;
      });
    const [name, scripts] = [SYSTEM_NAMES[platform], managedScripts(platform)];
    return `## ${name}\n\n- \`policyc/\` to \`${scripts}/\`\n${rows.join("")}`;
  });
  const list = (nodes: string[]) => nodes.map((node) => `\`${node}\``).join(", ");
  return `<!-- ${GENERATED_BY}. Each \`policyc install --managed\` writes this whole folder again. -->

# Hooks for every user of a computer

Copy these in the order given, so that no host names a script that is not there yet. Everyone must be able to read
the copies, and only an administrator to change them. After a change to the policy, only \`policyc/\` is new.

${sections.join("\n")}
## Node

A hook needs Node 18 or later, and blocks every call without it. It does not look on the \`PATH\`, but takes the first of
${list(NODES.linux)}. On Windows those are ${list(NODES.win32)}.
The first is for a copy or a link of your own.
`;
}
