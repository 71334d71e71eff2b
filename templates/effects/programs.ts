// The program table in a form that is quick to look things up in. Each entry is indexed on first use.
import { NONE } from "../values.js";
import {
  type Meaning,
  type OptionUsage,
  type ProgramTable,
  type Role,
  type Roles,
  type Usage,
} from "./table.js";
import { indexOfPrograms, tableEntry, type Programs, type TableEntry } from "./program-index.js";

export type Dialect = "bash" | "powershell" | "cmd";

/** Objects that all have the same keys are several times quicker to read than the table's own. */
type WithEveryKey<Entry> = { readonly [Key in keyof Required<Entry>]: Entry[Key] | undefined };

/** A program or a subcommand, with what it inherits. */
export interface Program {
  readonly names: readonly string[];
  readonly usage: WithEveryKey<Usage>;
  readonly style: NonNullable<Usage["style"]>;
  /** `pwsh` has the style of a cmdlet, but gets its words as any program does. */
  readonly isCmdlet: boolean;
  readonly abbreviations: boolean;
  readonly openOptions: boolean;
  readonly variables: readonly string[];
  readonly options: ReadonlyMap<string, KnownOption>;
  /** Whether some option is listed without a dash, as `(` is for `find`. */
  readonly hasDashlessOptions: boolean;
  /** Whether some option has an effect, so that an unknown word could hide one. */
  readonly optionsMatter: boolean;
  /** Whether it has any, or a command above it has. Most have none, and so skip a stage. */
  readonly hasHazards: boolean;
  readonly hasContext: boolean;
  readonly operands: readonly OperandSlot[];
  readonly subcommands: ReadonlyMap<string, TableEntry>;
}

export interface KnownOption {
  readonly names: readonly string[];
  readonly usage: WithEveryKey<OptionUsage>;
  readonly values: readonly Meaning[];
  /** Whether it is listed under `flags`. */
  readonly isPlainFlag: boolean;
}

export interface OperandSlot {
  readonly name: string;
  readonly meaning: Meaning;
  readonly isVariadic: boolean;
  /** An option has given it this meaning. */
  readonly isChanged: boolean;
}

/** The name under which a table describes the subcommands that it does not list. */
export const ANY_OTHER = "*";

const NO_USAGE: WithEveryKey<Usage> = {
  style: undefined,
  abbreviations: undefined,
  flags: undefined,
  options: undefined,
  openOptions: undefined,
  optionsFirst: undefined,
  sharesOptions: undefined,
  operands: undefined,
  defaultOperand: undefined,
  input: undefined,
  does: undefined,
  withOperands: undefined,
  skips: undefined,
  settingsMarker: undefined,
  hazards: undefined,
  dryRun: undefined,
  packageScript: undefined,
  workspaces: undefined,
  context: undefined,
  selects: undefined,
  subcommands: undefined,
  launcher: undefined,
  launchesIn: undefined,
  usesSh: undefined,
  takesPackages: undefined,
  appendsInput: undefined,
  placeholder: undefined,
  prints: undefined,
  gives: undefined,
  missingFromSh: undefined,
  fetches: undefined,
  variables: undefined,
};

const NO_OPTION_USAGE: WithEveryKey<OptionUsage> = {
  value: undefined,
  values: undefined,
  optional: undefined,
  until: undefined,
  changes: undefined,
  does: undefined,
  instead: undefined,
  withOperands: undefined,
  skips: undefined,
  reaches: undefined,
  reachesIfRepeated: undefined,
  harmless: undefined,
  last: undefined,
};

const UNLISTED_USAGE: Usage = {
  openOptions: true,
  operands: { "arguments...": "argument" },
  does: { run: "unknown" },
};

/** The parameters that every cmdlet has. */
const COMMON_PARAMETERS: Usage = {
  flags: ["-Verbose", "-WhatIf", "-Confirm"],
  options: {
    "-ErrorAction -ea": "text",
    "-WarningAction -wa": "text",
    "-ErrorVariable -ev": "variable",
    "-InformationVariable -iv": "variable",
    "-OutVariable -ov": "variable",
    "-PipelineVariable -pv": "variable",
    "-WarningVariable -wv": "variable",
  },
};

export const UNLISTED_PROGRAM: Program = /* @__PURE__ */ indexedProgram([], UNLISTED_USAGE);

/** PowerShell and cmd have commands of their own, and ignore letter case. */
export function programNamed(table: Programs, name: string, dialect: Dialect): Program {
  const lower = name.toLowerCase();
  const key = dialect === "bash" ? name : lower;
  let found: Program | undefined;
  for (const entry of indexOfPrograms(table).entriesNamed(lower)) {
    const program = programOf(entry);
    const { launcher, launchesIn } = program.usage;
    if (dialectOfProgram(program) === "bash") found = entry.names.includes(key) ? program : found;
    else if (dialectOfProgram(program) === dialect) return program;
    // Programs in those two styles can be run from any shell, unlike cmdlets and built-ins.
    else if (launcher && !launchesIn && key === lower) found ??= program;
  }
  return found ?? UNLISTED_PROGRAM;
}

/** For a disk that ignores letter case, on which `rscript` starts `Rscript`. */
export function programInAnyCase(table: Programs, lower: string, dialect: Dialect): Program {
  const found = programNamed(table, lower, dialect);
  if (found !== UNLISTED_PROGRAM) return found;
  const namesakes = indexOfPrograms(table)
    .entriesNamed(lower)
    .map((entry) => programOf(entry));
  return namesakes.find((program) => dialectOfProgram(program) === "bash") ?? found;
}

function dialectOfProgram({ style }: Program): Dialect {
  return style === "powershell" ? style : style === "windows" ? "cmd" : "bash";
}

function programOf(entry: TableEntry, parent?: Program): Program {
  return (entry.program ??= indexedProgram(entry.names, entry.readUsage(), parent));
}

/** The subcommand of this name. One that is not listed may run anything, unless it is an operand. */
export function subcommandNamed(parent: Program, name: string): Program | undefined {
  if (parent.subcommands.size === 0) return undefined;
  const unlisted = parent.usage.operands ? undefined : parent.subcommands.get(ANY_OTHER);
  const entry = parent.subcommands.get(name) ?? unlisted;
  return entry && programOf(entry, parent);
}

function indexedProgram(names: readonly string[], usage: Usage, parent?: Program): Program {
  const style = usage.style ?? parent?.style ?? "getopt";
  const shared = parent?.usage.sharesOptions ? parent.options : [];
  const options = new Map<string, KnownOption>(shared);
  const isCmdlet = style === "powershell" && names.some((name) => name.includes("-"));
  for (const option of [...optionsOf(usage), ...optionsOf(isCmdlet ? COMMON_PARAMETERS : {})]) {
    for (const name of option.names) options.set(optionKey(name, style), option);
  }
  return {
    names,
    usage: {
      ...NO_USAGE,
      ...usage,
      sharesOptions: usage.sharesOptions ?? parent?.usage.sharesOptions,
    },
    style,
    isCmdlet,
    abbreviations: usage.abbreviations ?? parent?.abbreviations ?? style === "powershell",
    openOptions: usage.openOptions ?? parent?.openOptions ?? false,
    variables: [...(parent?.variables ?? []), ...(usage.variables ?? [])],
    options,
    hasDashlessOptions: [...options.keys()].some((name) => !name.startsWith("-") || name === "-"),
    optionsMatter: [...options.values()].some(hasEffect),
    hasHazards: !!usage.hazards || !!parent?.hasHazards,
    hasContext: !!(usage.context ?? usage.selects) || !!parent?.hasContext,
    operands: Object.entries(usage.operands ?? {}).map(([name, meaning]) => ({
      name,
      meaning,
      isVariadic: name.endsWith("..."),
      isChanged: false,
    })),
    subcommands: entriesByName(usage.subcommands),
  };
}

function entriesByName(table: ProgramTable | undefined): Map<string, TableEntry> {
  const byName = new Map<string, TableEntry>();
  if (!table) return byName;
  byName.set(
    ANY_OTHER,
    tableEntry(ANY_OTHER, () => UNLISTED_USAGE),
  );
  for (const key of Object.keys(table)) {
    const entry = tableEntry(key, () => table[key] as Usage);
    for (const name of entry.names) byName.set(name, entry);
  }
  return byName;
}

/** Plain flags come last, so that an abbreviation that fits both kinds is taken for the other. */
function optionsOf({ options = {}, flags = [] }: Usage): KnownOption[] {
  const described = Object.entries(options).map(([key, entry]) => {
    const usage = isRoles(entry) ? { value: entry } : entry;
    const values = usage.values ?? (usage.value === undefined ? [] : [usage.value]);
    return {
      names: key.split(" "),
      usage: { ...NO_OPTION_USAGE, ...usage },
      values,
      isPlainFlag: false,
    };
  });
  const plain = flags.map((key) => ({
    names: key.split(" "),
    usage: NO_OPTION_USAGE,
    values: NONE,
    isPlainFlag: true,
  }));
  return [...described, ...plain];
}

/** How an option's name is kept in `Program.options`. In the `words` style `--name` is `-name`. */
export function optionKey(name: string, style: Program["style"]): string {
  if (style === "powershell" || style === "windows") return name.toLowerCase();
  return style === "words" && name.startsWith("--") ? name.slice(1) : name;
}

function hasEffect({ usage, values }: KnownOption): boolean {
  return !!usage.does || !!usage.changes || values.some((meaning) => meaning !== "text");
}

export function isRoles(entry: Meaning | OptionUsage): entry is Roles {
  return typeof entry === "string" || Array.isArray(entry);
}

/** A word with one of these roles takes all the words after it. */
export function startsCommand(meaning: Meaning | undefined): meaning is Role {
  return meaning === "command" || meaning === "command-line";
}
