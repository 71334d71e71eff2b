// Whom a config's hooks guard: one project, one user in every project, or every user of a computer.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { HOSTS, type HostName } from "./hosts.js";
import type { Account } from "./places.js";

export type Scope = "project" | "user" | "managed";

/** From the config's folder. Hooks run outside a host's sandbox, and Codex's keeps `.agents` read-only. */
export const HOOKS_FOLDER = ".agents/policyc";

export const INSTALL_RECORD = `${HOOKS_FOLDER}/installed.json`;

export const thisAccount = (): Account => ({ home: homedir(), env: process.env });

/** Where a user's own config is. A relative variable would name a folder of some project. */
export function userFolder({ home, env } = thisAccount(), platform = process.platform): string {
  const named = [env["XDG_CONFIG_HOME"], platform === "win32" ? env["APPDATA"] : undefined];
  const folder = named.find((path) => path && isAbsolute(path)) ?? join(home, ".config");
  return join(folder, "policyc");
}

export function isSamePath(first: string, second: string): boolean {
  const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));
  return real(first) === real(second);
}

export function scopeOf(root: string): Scope {
  return isSamePath(root, userFolder()) ? "user" : "project";
}

/** The file among a user's own settings that has the host's entry, or is its plugin. */
export function userFileOf(
  host: HostName,
  folder = HOSTS[host].user.folder(thisAccount()),
): string {
  return resolve(folder, HOSTS[host].user.file);
}

/** Where a host's script is written. A user's is named in full, and any other from the current folder. */
export function scriptPath(host: HostName, root: string, scope: Scope = "project"): string {
  const { script, registry } = HOSTS[host];
  if (scope === "project") return relative(".", join(root, script));
  if (scope === "managed") return join(root, `${host}.mjs`);
  return registry ? resolve(root, HOOKS_FOLDER, `${host}.mjs`) : userFileOf(host);
}
