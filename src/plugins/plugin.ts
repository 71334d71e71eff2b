import picomatch from "picomatch";
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from "unplugin";
import { moduleFor, type ModuleOptions, type Reporter } from "./module.js";

type Patterns = string | RegExp | (string | RegExp)[];

export interface PluginOptions extends ModuleOptions {
  /** Globs or regexes for the YAML and JSON files to compile. Default: `*.rules.*` and `*.rulebook.*`. */
  include?: Patterns | undefined;
  exclude?: Patterns | undefined;
}

const DATA_FILE = /\.(?:ya?ml|json)$/;

/** Hides a policy's own extension from the JSON and YAML plugins of Rollup and Vite. */
const SUFFIX = ".policyc.js";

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
