import { readFileSync } from "node:fs";
import { schemaUrl } from "../policyc.mjs";

export const name = "policyc, interpreter";

export function build({ kind, source }) {
  return {
    entry: `
      import { interpret } from "./policyc.mjs";
      export const { decide } = interpret([${JSON.stringify(source)}]);
    `,
    assets: { [`node_modules/policyc/schemas/${kind}.schema.json`]: readFileSync(schemaUrl(kind)) },
    // Only `compile` loads the emitter.
    external: ["*/emit/emit.js"],
  };
}
