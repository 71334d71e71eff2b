import type { UnpluginOptions } from "unplugin";
import { DATA_FILE, FILE_IMPORT_TYPE, moduleFor, type ModuleOptions } from "./module.js";

const JAVASCRIPT = "javascript/auto";

/** Typed here, since the package depends on no bundler. */
interface Compiler {
  webpack: { version: string };
  options: { module: { rules: unknown[] } };
}

interface BuildContext {
  loaderContext: { _module: { type: string; rawRequest: string } };
}

/** Takes a plain import of a policy. One that asks for the file itself is left to webpack's rules. */
export function webpackHooks(
  isPolicy: (id: string) => boolean,
  options: ModuleOptions,
): Partial<UnpluginOptions> {
  return {
    webpack(compiler: Compiler) {
      // Earlier versions refuse a rule that has `with`.
      const hasAttributes =
        compiler.webpack.version.localeCompare("5.92", "en", { numeric: true }) >= 0;
      compiler.options.module.rules.push({
        test: isPolicy,
        resourceQuery: { not: [/./] },
        resourceFragment: { not: [/./] },
        dependency: { not: ["url"] },
        ...(hasAttributes && { with: { type: { not: [FILE_IMPORT_TYPE] } } }),
        type: JAVASCRIPT,
      });
    },
    transform: {
      filter: { id: DATA_FILE },
      handler(_, id) {
        const { loaderContext } = this.getNativeBuildContext?.() as BuildContext;
        const { type, rawRequest } = loaderContext._module;
        const namesLoader = rawRequest.includes("!");
        if (type !== JAVASCRIPT || namesLoader || !isPolicy(id)) return undefined;
        return moduleFor(id, options, this);
      },
    },
  };
}
