// What `uninstall` could not tell from the files alone. Most projects have nothing to record, and so no such file.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { getNodeValue } from "jsonc-parser";
import { isObject } from "../../templates/values.js";
import type { HostName } from "../hosts/hosts.js";
import { JsonText } from "../hosts/json-text.js";
import { INSTALL_RECORD } from "../hosts/scope.js";
import { plannedFile, surplus, type PlannedFile } from "./install-files.js";
import { fromRoot, type Site } from "./install-site.js";
import { readIfThere } from "./read.js";

type Notes = Record<string, string>;

/** Notes on files and folders, by their paths from the root. */
export class InstallRecord {
  private constructor(
    private readonly site: Site,
    private readonly notes: Map<string, Notes>,
  ) {}

  static pathIn({ root }: Site): string {
    return join(root, INSTALL_RECORD);
  }

  static async read(site: Site): Promise<InstallRecord> {
    const source = await readIfThere(InstallRecord.pathIn(site));
    if (source.text === "") return new InstallRecord(site, new Map());
    const json = new JsonText(source);
    const entries = Object.entries(getNodeValue(json.root) as Record<string, Notes>);
    const isNotes = (value: unknown) =>
      isObject(value) && Object.values(value).every((text) => typeof text === "string");
    if (!entries.every(([, notes]) => isNotes(notes)))
      throw json.errorAt(0, "this is not policyc's record of an install; delete it");
    return new InstallRecord(site, new Map(entries));
  }

  on(path: string): Notes {
    return this.notes.get(fromRoot(this.site, path)) ?? {};
  }

  note(path: string, notes: Notes): void {
    if (Object.keys(notes).length > 0)
      this.notes.set(fromRoot(this.site, path), { ...this.on(path), ...notes });
  }

  /** Gives the notes for the last time. */
  take(path: string): Notes {
    const notes = this.on(path);
    this.notes.delete(fromRoot(this.site, path));
    return notes;
  }

  /** Where variables had put a user's settings at each install. A clone's record could name any file. */
  filesOf(host: HostName): string[] {
    return this.site.scope === "user" ? this.pathsWith("host", host) : [];
  }

  private pathsWith(key: string, value: string): string[] {
    const noted = [...this.notes].filter(([, notes]) => notes[key] === value);
    return noted.map(([path]) => join(this.site.root, path));
  }

  /** Those that were there, and empty, before a file was put in them. */
  keptFolders(): string[] {
    const home = this.site.scope === "user" ? [homedir()] : [];
    return [this.site.root, ...home, ...this.pathsWith("found", "folder")].map((path) =>
      resolve(path),
    );
  }

  clear(): void {
    this.notes.clear();
  }

  async planned(): Promise<PlannedFile[]> {
    const path = InstallRecord.pathIn(this.site);
    if (this.notes.size === 0) return existsSync(path) ? [surplus(path)] : [];
    return [
      await plannedFile(path, `${JSON.stringify(Object.fromEntries(this.notes), null, 2)}\n`),
    ];
  }
}
