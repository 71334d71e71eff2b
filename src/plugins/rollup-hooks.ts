import type { UnpluginOptions } from "unplugin";
import { isServable, type DevServer } from "./dev-server.js";
import { DATA_FILE, moduleFor, type ModuleOptions, type Reporter } from "./module.js";

/** Hides a policy's own extension from the JSON and YAML plugins of Rollup and Vite. */
const SUFFIX = ".policyc.js";

/** Typed here, since the package depends on no bundler. */
interface Context extends Reporter {
  resolve: (
    id: string,
    importer: string | undefined,
    options: object,
  ) => Promise<{ id: string; external: unknown } | null>;
  environment?: { mode: string; moduleGraph?: DevServer["moduleGraph"] };
}

/** For Rollup, and for Vite, which adds a dev server. */
export function rollupHooks(
  isPolicy: (id: string) => boolean,
  options: ModuleOptions,
): Partial<UnpluginOptions> {
  let devServer: DevServer | undefined;

  async function resolveId(this: Context, given: string, importer?: string, more?: object) {
    // A dev server is asked for the module by its own id.
    const id = given.endsWith(SUFFIX) ? given.slice(0, -SUFFIX.length) : given;
    if (!DATA_FILE.test(id)) return null;
    const resolved = await this.resolve(id, importer, { ...more, skipSelf: true });
    return resolved && !resolved.external && isPolicy(resolved.id) ? resolved.id + SUFFIX : null;
  }

  async function load(this: Context, id: string, { ssr }: { ssr?: boolean | undefined } = {}) {
    const path = id.slice(0, -SUFFIX.length);
    if (!id.endsWith(SUFFIX) || !isPolicy(path)) return null;
    // A browser can ask for any id, and Vite guards only those that no plugin loads.
    if (devServer && !ssr) {
      const isRealPath = (await resolveId.call(this, id, id)) === id;
      // From Vite 6, the server's own graph also has what only server-side code imports.
      const moduleGraph = this.environment?.moduleGraph ?? devServer.moduleGraph;
      if (!isRealPath || !isServable({ config: devServer.config, moduleGraph }, path, id))
        return null;
    }
    this.addWatchFile(path);
    return { code: await moduleFor(path, options, this), map: { mappings: "" } };
  }

  return {
    // For a policy that an earlier plugin resolved, and that the bundler has read by itself.
    transform: {
      filter: { id: DATA_FILE },
      handler(_, id) {
        return isPolicy(id) ? moduleFor(id, options, this) : undefined;
      },
    },
    rollup: { resolveId, load },
    vite: {
      resolveId,
      load,
      configureServer(server) {
        devServer = server;
      },
      handleHotUpdate({ file, server: { moduleGraph } }) {
        const module = moduleGraph.getModuleById(file + SUFFIX);
        if (module) moduleGraph.invalidateModule(module);
        return module && [module];
      },
    },
  };
}
