import picomatch from "picomatch";
import { createUnplugin, type UnpluginInstance, type UnpluginOptions } from "unplugin";
import { esbuildHooks } from "./esbuild-hooks.js";
import { DATA_FILE, type ModuleOptions } from "./module.js";
import { rollupHooks } from "./rollup-hooks.js";
import { webpackHooks } from "./webpack-hooks.js";

type Patterns = string | RegExp | (string | RegExp)[];

export interface PluginOptions extends ModuleOptions {
  /** Globs or regexes for the YAML and JSON files to compile. Default: `*.rules.*` and `*.rulebook.*`. */
  include?: Patterns | undefined;
  exclude?: Patterns | undefined;
}

export const plugin: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin(
  (options = {}, { framework }): UnpluginOptions => {
    const isIncluded = matcherOf(options.include ?? /\.(?:rules|rulebook)\.(?:ya?ml|json)$/);
    const isExcluded = matcherOf(options.exclude ?? []);
    // An id that is virtual, or has a query, asks for something other than the file's module.
    const isPolicy = (id: string) =>
      DATA_FILE.test(id) && !/^\0|\?/.test(id) && isIncluded(id) && !isExcluded(id);
    const hooks =
      framework === "webpack" ? webpackHooks : framework === "esbuild" ? esbuildHooks : rollupHooks;
    return { name: "policyc", enforce: "pre", ...hooks(isPolicy, options) };
  },
);

function matcherOf(patterns: Patterns): (id: string) => boolean {
  const tests = [patterns].flat().map((pattern) => {
    if (typeof pattern !== "string") return (path: string) => path.search(pattern) >= 0;
    return picomatch([pattern, `**/${pattern.replace(/^\.\//, "")}`], { dot: true });
  });
  return (id) => tests.some((test) => test(id.replaceAll("\\", "/")));
}
