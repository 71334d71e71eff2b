export const name = "policyc, interpreter";

export function build({ source }) {
  return {
    entry: `
      import { interpret } from "./policyc.mjs";
      export const { decide } = interpret([${JSON.stringify(source)}]);
    `,
    // These are loaded only by `compile`, `check` and `diff`.
    external: ["*/emit/emit.js", "*/check/check.js", "*/diff/diff.js"],
  };
}
