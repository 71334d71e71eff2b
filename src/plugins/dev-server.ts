import { isAbsolute, relative, sep } from "node:path";
import picomatch from "picomatch";

/** The part of Vite's dev server that is used. Typed here, since the package depends on no bundler. */
export interface DevServer {
  config: { server: { fs: { strict: boolean | string; allow: string[]; deny: string[] } } };
  moduleGraph: { getModuleById(id: string): { importers: Set<unknown> } | undefined };
}

/** Whether `server.fs` lets a browser have the file behind a module. */
export function isServable({ config, moduleGraph }: DevServer, path: string, id: string): boolean {
  const { strict, allow, deny } = config.server.fs;
  if (!strict) return true;
  const denied = deny.map((glob) => (glob.includes("/") ? glob : `**/${glob}`));
  if (picomatch.isMatch(path, denied, { dot: true, nocase: true })) return false;
  const isImported = Boolean(moduleGraph.getModuleById(id)?.importers.size);
  return isImported || allow.some((folder) => isWithin(folder, path));
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
