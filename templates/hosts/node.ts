export interface NodeModules {
  "node:child_process": typeof import("node:child_process");
  "node:fs": typeof import("node:fs");
  "node:path": typeof import("node:path");
  "node:url": typeof import("node:url");
}

/** An import would load all that the module has, and a hook starts anew for each call. */
export async function nodeModule<Name extends keyof NodeModules>(
  name: Name,
): Promise<NodeModules[Name]> {
  const loaded = (process as Partial<typeof process>).getBuiltinModule?.(name);
  return (loaded ?? (await import(name))) as NodeModules[Name];
}
