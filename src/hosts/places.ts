// Where hosts keep the settings that hold for every project.
import { join } from "node:path";

export interface Account {
  home: string;
  env: Record<string, string | undefined>;
}

/** A user's own settings. */
export interface UserPlace {
  folder: (account: Account) => string;
  /** From that folder: the registry's settings file or, with no registry, the script to load. */
  file: string;
  /** What the handler has differently on Windows. A project's is one for every system. */
  onWindows?: Record<string, unknown>;
  /** What is left for the user to do, if that is more than to restart the host. */
  advice?: string;
}

export type Platform = "linux" | "darwin" | "win32";

/** The settings that only an administrator can change. */
export interface ManagedPlace {
  folders: Record<Platform, string>;
  /** From that folder: the registry's settings, as JSON or TOML. */
  file: string;
  /** The file is the host's only one, so what is there already has to be merged with it. */
  isOnlyFile?: true;
  /** What the file needs beside the hook. It is given the folder that has the scripts. */
  extras?: (scripts: string, platform: Platform) => Record<string, unknown>;
}

/** The folder that the host's variable names, or else this one in the home folder. */
export const namedBy =
  (variable: string, inHome: string) =>
  ({ home, env }: Account): string =>
    env[variable] || join(home, inHome);

export function managedFolder({ folders }: ManagedPlace, platform: string): string {
  return platform === "darwin" || platform === "win32" ? folders[platform] : folders.linux;
}

/** Where an administrator's hooks go. On Windows, any user could make a folder in ProgramData first. */
export function managedScripts(platform: string): string {
  return platform === "win32" ? "C:/Program Files/policyc" : "/etc/policyc";
}
