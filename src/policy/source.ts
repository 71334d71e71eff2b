/** A policy file's text. The path is only a label: the library reads no policy from disk. */
export interface Source {
  path: string;
  text: string;
  /** The file that it stands for, where `path` is a label such as `main:agent.rules.yaml`. */
  file?: string;
}

export interface Options {
  /** How `params`, `paths`, `when.env`, `argv.args` and `argv.anyArg` are read. Default: `glob`. */
  patternMode?: "glob" | "regex" | undefined;
  /** Whether path globs and the workspace root ignore letter case. Default: false. */
  caseInsensitivePaths?: boolean | undefined;
  /** Whether rules apply to what a call would do, and not to its text. Default: false. */
  hardened?: boolean | undefined;
  /** Program files for hardened mode. Their entries replace built-in ones of the same name. */
  programs?: Source[] | undefined;
  /** Path globs for files that would join the policy. `policyc:sources` stands for these too. */
  sourceGlobs?: string[] | undefined;
}

/** The options where files are named, and have not been read. */
export interface FileOptions extends Omit<Options, "programs"> {
  programs?: string[] | undefined;
}

/** The name that decisions and generated code give a source: the same from any folder. */
export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** Without a BOM, and with LF for a line end. Positions in diagnostics count in this text. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r", text.includes("\n") ? "" : "\n");
}

/** In a text that was decoded from bytes which are not all UTF-8. */
export function firstUndecodedLine(text: string): number {
  return text.slice(0, text.indexOf("\uFFFD")).split(/\r\n?|\n/).length;
}

/** Whether a file is named as policies, tables, configs, cases and logs are. No output replaces one. */
export function isDataName(path: string): boolean {
  return /\.(?:ya?ml|jsonl?|[ct]sv)$/i.test(path);
}
