import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** Exits with 2, since 1 means a missed budget. */
export function usageError(message) {
  console.error(message);
  process.exit(2);
}

/** Reads `--seed`, `--quick`, and a command's own options. */
export function readArguments(options, allowPositionals = false) {
  const common = { seed: { type: "string", default: "1" }, quick: { type: "boolean" } };
  try {
    const { values, positionals } = parseArgs({
      options: { ...common, ...options },
      allowPositionals,
    });
    if (!/^\d+$/.test(values.seed)) throw new Error("--seed takes a whole number");
    return { ...values, seed: Number(values.seed), positionals };
  } catch (error) {
    return usageError(error.message);
  }
}

/** npm moves to the package's directory, but a path is meant from where it was typed. */
export const typedPath = (path) => resolve(process.env.INIT_CWD ?? ".", path);
