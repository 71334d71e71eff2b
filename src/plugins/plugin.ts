import { readFile, writeFile } from "node:fs/promises";
import picomatch from "picomatch";
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from "unplugin";
import { compile } from "../compile.js";
import { formatDiagnostics } from "../diagnostics/format.js";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Options } from "../policy/source.js";

type Patterns = string | RegExp | (string | RegExp)[];

export interface PluginOptions extends Options {
  /** Globs or regexes for the YAML and JSON files to compile. Default: `*.rules.*` and `*.rulebook.*`. */
  include?: Patterns | undefined;
  exclude?: Patterns | undefined;
  /** Whether to write each policy's types beside it, as `name.d.yaml.ts`. Default: true. */
  declarations?: boolean | undefined;
}

const DATA_FILE = /\.(?:ya?ml|json)$/;

/** Hides a policy's own extension from the JSON and YAML plugins of Rollup and Vite. */
const SUFFIX = ".policyc.js";

interface Reporter {
  warn: (message: string) => void;
  error: (error: {
    message: string;
    id: string;
    loc: { file: string; line: number; column: number };
  }) => void;
}

/** Typed here, since the package depends on no bundler. */
interface RollupContext extends Reporter {
  resolve: (
    id: string,
    importer: string | undefined,
    options: object,
  ) => Promise<{ id: string; external: unknown } | null>;
  addWatchFile: (path: string) => void;
}

export const plugin: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin(
  (options = {}): UnpluginOptions => {
    const isIncluded = matcherOf(options.include ?? /\.(?:rules|rulebook)\.(?:ya?ml|json)$/);
    const isExcluded = matcherOf(options.exclude ?? []);
    const isPolicy = (id: string) =>
      DATA_FILE.test(id) && !id.startsWith("\0") && isIncluded(id) && !isExcluded(id);

    const rollup = {
      async resolveId(
        this: RollupContext,
        given: string,
        importer: string | undefined,
        more: object,
      ) {
        // A dev server is asked for the module by its own id.
        const id = given.endsWith(SUFFIX) ? given.slice(0, -SUFFIX.length) : given;
        if (!DATA_FILE.test(id)) return null;
        const resolved = await this.resolve(id, importer, { ...more, skipSelf: true });
        return resolved && !resolved.external && isPolicy(resolved.id)
          ? resolved.id + SUFFIX
          : null;
      },
      async load(this: RollupContext, id: string) {
        if (!id.endsWith(SUFFIX)) return null;
        const path = id.slice(0, -SUFFIX.length);
        this.addWatchFile(path);
        return { code: await moduleFor(path, options, this), map: { mappings: "" } };
      },
    };
    return {
      name: "policyc",
      enforce: "pre",
      transform: {
        filter: { id: DATA_FILE },
        handler(_, id) {
          return isPolicy(id) ? moduleFor(id, options, this) : undefined;
        },
      },
      rollup,
      vite: {
        ...rollup,
        handleHotUpdate({ file, server: { moduleGraph } }) {
          const module = moduleGraph.getModuleById(file + SUFFIX);
          if (module) moduleGraph.invalidateModule(module);
          return module && [module];
        },
      },
      esbuild: { loader: "js", onLoadFilter: DATA_FILE },
      webpack(compiler: { options: { module: { rules: unknown[] } } }) {
        compiler.options.module.rules.push({ test: isPolicy, type: "javascript/auto" });
      },
    };
  },
);

function matcherOf(patterns: Patterns): (id: string) => boolean {
  const tests = [patterns].flat().map((pattern) => {
    if (typeof pattern !== "string") return (path: string) => path.search(pattern) >= 0;
    return picomatch([pattern, `**/${pattern.replace(/^\.\//, "")}`], { dot: true });
  });
  return (id) => tests.some((test) => test(id.replaceAll("\\", "/")));
}

async function moduleFor(
  path: string,
  options: PluginOptions,
  reporter: Reporter,
): Promise<string> {
  const sources = [
    { path, text: new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path)) },
  ];
  try {
    const {
      code,
      declarations = "",
      diagnostics,
    } = await compile(sources, { ...options, target: "js" });
    if (diagnostics.length > 0) reporter.warn(formatDiagnostics(diagnostics, sources));
    if (options.declarations !== false && !path.includes("node_modules"))
      await declare(path, declarations, reporter);
    return code;
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    const { line = 1, column = 1 } =
      error.diagnostics.find(({ severity }) => severity === "error") ?? {};
    reporter.error({
      message: error.message,
      id: path,
      loc: { file: path, line, column: column - 1 },
    });
    // Some bundlers go on after an error. What they write must not pass for a policy.
    return `throw new Error(${JSON.stringify(error.message)});`;
  }
}

/** Only when they change, so that no watcher is woken for nothing. */
async function declare(path: string, text: string, reporter: Reporter): Promise<void> {
  const file = path.replace(/\.(\w+)$/, ".d.$1.ts");
  if (file === path || text === (await readFile(file, "utf8").catch(() => undefined))) return;
  await writeFile(file, text).catch((error: unknown) => {
    reporter.warn(`cannot write ${file}: ${(error as Error).message}`);
  });
}
