import { PROGRAMS } from "#programs";
import type { ProgramTable, Usage } from "../../templates/effects/table.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Problem } from "../diagnostics/problem.js";
import { quoted } from "../diagnostics/wording.js";
import type { Source } from "../policy/source.js";
import { Document } from "./document.js";
import { checkPrograms } from "./program-checks.js";
import { checkSchema } from "./schemas.js";

interface Entry {
  names: string[];
  usage: Usage;
}

/**
 * The built-in table, with the sources' entries in place of those of the same name.
 * @throws PolicyError with every error in the sources.
 */
export function loadPrograms(sources: Source[]): ProgramTable {
  if (sources.length === 0) return PROGRAMS;
  const owners = new Map<string, string>();
  const entries: Entry[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const source of sources) {
    const document = new Document(source);
    const faults = checkSchema("program", document.value);
    const { programs = {} } =
      faults.length === 0 ? (document.value as { programs: ProgramTable }) : {};
    const problems = [...faults, ...checkPrograms(programs), ...claim(programs, source, owners)];
    diagnostics.push(...document.report(problems));
    entries.push(...entriesOf(programs));
  }
  if (diagnostics.length > 0) throw new PolicyError(diagnostics, sources);
  return tableOf([...builtInsBeside(entries, owners), ...entries]);
}

function entriesOf(table: ProgramTable): Entry[] {
  return Object.entries(table).map(([key, usage]) => ({ names: key.split(" "), usage }));
}

/** PowerShell and cmd each have names of their own, and ignore letter case. */
function identityOf(name: string, { style }: Usage): string {
  return style === "powershell" || style === "windows" ? `${style} ${name.toLowerCase()}` : name;
}

/** Notes the file as the owner of its programs' names, and refuses those that have one. */
function claim(programs: ProgramTable, { path }: Source, owners: Map<string, string>): Problem[] {
  return entriesOf(programs).flatMap(({ names, usage }) =>
    names.flatMap((name): Problem[] => {
      const owner = owners.get(identityOf(name, usage));
      owners.set(identityOf(name, usage), owner ?? path);
      if (owner === undefined) return [];
      const message = `${quoted(name)} is already described in ${quoted(owner)}`;
      return [{ code: "duplicate-key", message, at: ["programs", names.join(" ")], inKey: true }];
    }),
  );
}

/** Each built-in entry, under the names that the user has left to it. */
function builtInsBeside(entries: Entry[], taken: ReadonlyMap<string, string>): Entry[] {
  return entriesOf(PROGRAMS).flatMap(({ names, usage }) => {
    const left = names.filter((name) => !taken.has(identityOf(name, usage)));
    // Guards know an alias by its cmdlet, so it goes to the entry that now describes that.
    const cmdlet = usage.style === "powershell" && left[0] !== names[0] ? names[0] : undefined;
    const heir = cmdlet === undefined ? undefined : entryNamed(identityOf(cmdlet, usage), entries);
    heir?.names.push(...left);
    return heir || left.length === 0 ? [] : { names: left, usage };
  });
}

function entryNamed(identity: string, entries: Entry[]): Entry | undefined {
  return entries.find(({ names, usage }) =>
    names.some((name) => identityOf(name, usage) === identity),
  );
}

function tableOf(entries: Entry[]): ProgramTable {
  const table = new Map<string, Usage>();
  for (const { names, usage } of entries) {
    let key = names.join(" ");
    // Entries of two styles may have the same names. To repeat them changes only the key.
    while (table.has(key)) key = `${key} ${key}`;
    table.set(key, usage);
  }
  return Object.fromEntries(table);
}
