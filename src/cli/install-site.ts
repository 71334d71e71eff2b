// Where `install` and `uninstall` work: in a project, or among a user's own settings.
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { hookCommand } from "../hosts/command.js";
import { HOSTS, type HostName } from "../hosts/hosts.js";
import { launcherCommand, launcherName } from "../hosts/launcher.js";
import type { Registration } from "../hosts/registration.js";
import { HOOKS_FOLDER, isSamePath, scopeOf, userFileOf, userFolder } from "../hosts/scope.js";
import { slashed } from "../project/globs.js";
import { Failure } from "./failure.js";
import { CONFIG_NAME, configPath } from "./jobs.js";

export interface Site {
  scope: "project" | "user";
  /** The config's folder. */
  root: string;
  configFile: string;
}

export interface SiteFlags {
  user?: boolean;
  config?: string | undefined;
}

export function siteOf({ user, config }: SiteFlags): Site {
  const configFile = user ? join(userFolder(), CONFIG_NAME) : configPath(config);
  const root = dirname(configFile);
  return scopeOf(root) === "user"
    ? { scope: "user", root: userFolder(), configFile: resolve(configFile) }
    : { scope: "project", root, configFile };
}

export const installCommand = ({ scope }: Site): string =>
  scope === "user" ? "policyc install --user" : "policyc install";

/** With slashes. */
export const fromRoot = ({ root }: Site, path: string): string => slashed(relative(root, path));

/** The file through which a host comes to load the hook: its settings, or else the script itself. */
export function hostFileOf({ scope, root }: Site, host: HostName): string {
  const { registry, script } = HOSTS[host];
  return scope === "user" ? userFileOf(host) : join(root, registry?.file ?? script);
}

/** None for a host that needs no entry. `script` is the path of a project's script. */
export function registrationOf(
  site: Site,
  host: HostName,
  script: string,
  platform = process.platform,
): Registration | undefined {
  const { registry, user } = HOSTS[host];
  if (!registry) return undefined;
  if (site.scope === "project") {
    const path = fromRoot(site, script);
    const command = hookCommand(path, registry.place);
    return { registry, script: path, command, shielded: `./${HOOKS_FOLDER}` };
  }
  const own = platform === "win32" ? user.onWindows : undefined;
  return {
    registry: { ...registry, handlerOf: (command) => ({ ...registry.handlerOf(command), ...own }) },
    script: `${HOOKS_FOLDER}/${launcherName(platform)}`,
    command: launcherCommand(platform, join(site.root, HOOKS_FOLDER), host),
    shielded: site.root,
  };
}

/** A project's entry looks for its script in whichever project is open, so it must not get among a user's settings. */
export function checkIsProject(site: Site, hosts: HostName[]): void {
  const isUsers = (host: HostName) => isSamePath(hostFileOf(site, host), userFileOf(host));
  if (!isSamePath(site.root, homedir()) && !hosts.some(isUsers)) return;
  throw new Failure(
    `the settings in ${resolve(site.root)} hold for all your projects; to guard those, run \`policyc install --user\`, or for one project, \`policyc init\` in its folder`,
  );
}
