import { Option, type Command } from "commander";
import { formatDiagnostics } from "../diagnostics/format.js";
import { loadPolicy, type Loaded } from "../load/load.js";
import type { FileOptions, Options, Source } from "../policy/source.js";
import { noteUnusedConfig } from "./jobs.js";
import { readPolicy, readSources } from "./read.js";
import { warn } from "./streams.js";

export const FILES_HELP = "rule files, in the order in which they apply, or one rulebook";

/** Adds a command that reads a policy, with the options that all such commands take. */
export function policyCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .optionsGroup("Reading rule files:")
    .option("--hardened", "apply rules to what a call would do; use this to enforce a policy")
    .option("--no-hardened", "read calls as text, as the format's own engine does")
    .addOption(
      new Option(
        "--pattern-mode <mode>",
        "the syntax of params, paths, env and args; default: glob",
      ).choices(["glob", "regex"]),
    )
    .option("--case-insensitive-paths", "ignore letter case in path globs and the workspace root")
    .option(
      "--programs <file>",
      "a file that describes more programs, for hardened mode; may be repeated",
      (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
    )
    .optionsGroup("Options:")
    .hook("preAction", (command) => {
      const flags = command.opts<FileOptions & { hook?: string; toHardened?: boolean }>();
      return flags.hook || flags.toHardened ? undefined : noteUnusedConfig(command.args, flags);
    });
}

export async function policyOptions(flags: FileOptions): Promise<Options> {
  const { patternMode, caseInsensitivePaths, hardened, sourceGlobs } = flags;
  const programs = await readSources(flags.programs ?? []);
  return { patternMode, caseInsensitivePaths, hardened, programs, sourceGlobs };
}

/** Reads and loads a policy, and shows its warnings. */
export async function loadFiles(
  files: string[],
  flags: FileOptions,
): Promise<Loaded & { sources: Source[]; programFiles: Source[] }> {
  const sources = await readPolicy(files);
  const options = await policyOptions(flags);
  const loaded = loadPolicy(sources, options);
  warn(formatDiagnostics(loaded.diagnostics, sources));
  return { ...loaded, sources, programFiles: options.programs ?? [] };
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  policyc ${line}`).join("\n")}`;
}
