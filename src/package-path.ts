import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The place of a file that ships with the package, whether this runs from `src` or from `dist`. */
export function packagePath(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("policyc/package.json")), name);
}
