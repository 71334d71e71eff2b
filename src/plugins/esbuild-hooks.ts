import type { UnpluginOptions } from "unplugin";
import { DATA_FILE, FILE_IMPORT_TYPE, moduleFor, type ModuleOptions } from "./module.js";

/** Typed here, since the package depends on no bundler. */
interface Build {
  onLoad(
    options: { filter: RegExp },
    load: (file: {
      path: string;
      suffix: string;
      with?: Record<string, string>;
    }) => Promise<object | undefined>,
  ): void;
}

/** Written to esbuild's own interface, since unplugin does not pass on an import's attributes. */
export function esbuildHooks(
  isPolicy: (id: string) => boolean,
  options: ModuleOptions,
): Partial<UnpluginOptions> {
  const setup = (build: Build) => {
    build.onLoad({ filter: DATA_FILE }, async ({ path, suffix, with: attributes }) => {
      if (!isPolicy(path + suffix) || FILE_IMPORT_TYPE.test(attributes?.["type"] ?? ""))
        return undefined;
      const warnings: object[] = [];
      const errors: object[] = [];
      const watchFiles = [path];
      const contents = await moduleFor(path, options, {
        addWatchFile: (file) => watchFiles.push(file),
        warn: (text) => warnings.push({ text }),
        error: ({ message, loc }) => errors.push({ text: message, location: loc }),
      });
      return { contents, loader: "js", warnings, errors, watchFiles };
    });
  };
  return { esbuild: { setup } };
}
