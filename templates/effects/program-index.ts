// Finds a program's entries in the table. A hook starts anew for each call, and indexes only what that looks for.
import { addTo, NONE } from "../values.js";
import type { Program } from "./programs.js";
import type { ByNames, ProgramTable, Usage } from "./table.js";

/** The table as it is loaded, or as a module has it. */
export type Programs = ProgramTable | ProgramIndex;

export interface TableEntry {
  readonly names: readonly string[];
  readonly readUsage: () => Usage;
  program: Program | undefined;
}

export function tableEntry(key: string, readUsage: () => Usage): TableEntry {
  return { names: key.split(" "), readUsage, program: undefined };
}

/** Names are in lower case, and are indexed together with the others that have their first letter. */
export class ProgramIndex {
  readonly #keys: readonly string[];
  readonly #usageOf: (key: string) => Usage;
  readonly #entries = new Map<string, TableEntry>();
  readonly #byName = new Map<string, TableEntry[]>();
  readonly #initials = new Set<string>();

  constructor(keys: readonly string[], usageOf: (key: string) => Usage) {
    this.#keys = keys;
    this.#usageOf = usageOf;
  }

  entriesNamed(name: string): readonly TableEntry[] {
    const entries = this.#byName.get(name);
    if (entries || name === "" || this.#initials.has(name.charAt(0))) return entries ?? NONE;
    this.#addInitial(name.charAt(0));
    return this.#byName.get(name) ?? NONE;
  }

  #addInitial(initial: string): void {
    this.#initials.add(initial);
    for (const key of this.#keys) {
      const lower = key.toLowerCase();
      if (!lower.startsWith(initial) && !lower.includes(` ${initial}`)) continue;
      const entry = this.#entries.get(key) ?? tableEntry(key, () => this.#usageOf(key));
      this.#entries.set(key, entry);
      for (const name of lower.split(" "))
        if (name.charAt(0) === initial) addTo(this.#byName, name, entry);
    }
  }
}

const INDEXED_TABLES = /* @__PURE__ */ new WeakMap<ProgramTable, ProgramIndex>();

export function indexOfPrograms(programs: Programs): ProgramIndex {
  if (programs instanceof ProgramIndex) return programs;
  const index =
    INDEXED_TABLES.get(programs) ??
    new ProgramIndex(Object.keys(programs), (key) => programs[key] as Usage);
  INDEXED_TABLES.set(programs, index);
  return index;
}

/** In each text, `@name` stands for the text of that part. A subcommand's, in quotes, is read on first use. */
export function programsFromJson(texts: ByNames<string>, parts: ByNames<string>): ProgramIndex {
  const withParts = (text = ""): string =>
    text.replace(/(?<!")@(\w+)/g, (_, name: string) => withParts(parts[name]));
  const usageIn = (text: string | undefined) => withGetters(JSON.parse(withParts(text)) as Usage);
  const withGetters = (usage: Usage): Usage => {
    for (const [key, inner] of Object.entries<Usage | string>(usage.subcommands ?? {})) {
      if (typeof inner !== "string") withGetters(inner);
      else Object.defineProperty(usage.subcommands, key, { get: () => usageIn(inner) });
    }
    return usage;
  };
  return new ProgramIndex(Object.keys(texts), (key) => usageIn(texts[key]));
}
