import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { compile } from "../compile.js";
import { formatDiagnostics } from "../diagnostics/format.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import { withTables } from "../load/tables/table-files.js";
import { firstUndecodedLine, isDataName, type FileOptions, type Source } from "../policy/source.js";

export const DATA_FILE = /\.(?:ya?ml|json)$/;

/** An import `with` such a `type` asks for the file itself. */
export const FILE_IMPORT_TYPE = /^(?:text|bytes)$/;

export interface ModuleOptions extends FileOptions {
  /** Paths of program files, from the current folder. */
  programs?: string[] | undefined;
  /** Whether to write each policy's types beside it, as `name.d.yaml.ts`. Default: true. */
  declarations?: boolean | undefined;
}

export interface Reporter {
  addWatchFile: (path: string) => void;
  warn: (message: string) => void;
  error: (error: {
    message: string;
    id: string;
    loc: { file: string; line: number; column: number };
  }) => void;
}

/** The JavaScript for a policy file. Its faults go to the bundler. */
export async function moduleFor(
  path: string,
  options: ModuleOptions,
  reporter: Reporter,
): Promise<string> {
  const programFiles = [options.programs ?? []].flat().map((file) => resolve(file));
  for (const file of programFiles) reporter.addWatchFile(file);
  try {
    const sources = await withTables([await readSource(path)], (table) => {
      const file = resolve(table);
      reporter.addWatchFile(file);
      return existsSync(file) ? readSource(file) : undefined;
    });
    const programs = await Promise.all(programFiles.map(readSource));
    const {
      code,
      declarations = "",
      diagnostics,
    } = await compile(sources, { ...options, programs, target: "js" });
    if (diagnostics.length > 0) reporter.warn(formatDiagnostics(diagnostics, sources));
    if (options.declarations !== false && !path.includes("node_modules"))
      await declare(path, declarations, reporter);
    return code;
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    const {
      path: file = path,
      line = 1,
      column = 1,
    } = error.diagnostics.find(({ severity }) => severity === "error") ?? {};
    reporter.error({
      message: error.message,
      id: path,
      loc: { file, line, column: column - 1 },
    });
    // Some bundlers go on after an error. What they write must not pass for a policy.
    return `throw new Error(${JSON.stringify(error.message)});`;
  }
}

async function readSource(path: string): Promise<Source> {
  const bytes = await readFile(path);
  const text = bytes.toString("utf8");
  if (isUtf8(bytes)) return { path, text };
  const place = { path, line: firstUndecodedLine(text), column: 1 };
  const [message, hint] = ["the text is not UTF-8", "save the file as UTF-8"];
  throw new PolicyError([{ severity: "error", code: "encoding", message, hint, ...place }]);
}

/** Only when they change, so that no watcher is woken for nothing. */
async function declare(path: string, text: string, reporter: Reporter): Promise<void> {
  const file = path.replace(/\.(\w+)$/, ".d.$1.ts");
  if (file === path || text === (await readFile(file, "utf8").catch(() => undefined))) return;
  if (isDataName(await realpath(file).catch(() => file))) {
    reporter.warn(`cannot write ${file}: it leads to a data file`);
    return;
  }
  await writeFile(file, text).catch((error: unknown) => {
    reporter.warn(`cannot write ${file}: ${(error as Error).message}`);
  });
}
