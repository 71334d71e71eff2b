import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compilePolicy } from "../compile.js";
import type { PolicyModule } from "../policy/module.js";
import type { Policy } from "../policy/policy.js";
import { attempt, Failure } from "./failure.js";

/** A generated module imports nothing, so it can be loaded from its text. */
export async function importCode(code: string): Promise<PolicyModule> {
  return (await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  )) as PolicyModule;
}

export async function compiledModule(policy: Policy): Promise<PolicyModule> {
  return importCode((await compilePolicy(policy, "js")).code);
}

export async function savedModule(path: string): Promise<PolicyModule> {
  const text = await attempt(`read ${path}`, () => readFile(path, "utf8"));
  try {
    if (path.endsWith(".cjs")) return createRequire(import.meta.url)(resolve(path)) as PolicyModule;
    return await importCode(
      /\.m?ts$/.test(path) ? (await import("../emit/print.js")).withoutTypes(text) : text,
    );
  } catch (error) {
    throw new Failure(`cannot load ${path}: ${(error as Error).message.slice(0, 200)}`);
  }
}
