// A hook asks about every call once its config differs. So to edit the config is to compile all its hooks.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PolicyError } from "../diagnostics/policy-error.js";
import type { Job } from "../project/config.js";
import { buildHooks, buildOutput } from "./build.js";
import { Failure } from "./failure.js";
import { checkScriptPlace } from "./hook.js";
import { plannedFile, type PlannedFile } from "./install-files.js";
import type { Output } from "./write.js";

/** The hooks of the edited config's `jobs` that are compiled, and that `planned` does not have. */
export async function planRenewal(jobs: Job[], planned: PlannedFile[]): Promise<PlannedFile[]> {
  const files: PlannedFile[] = [];
  const isLeft = (path: string) =>
    existsSync(path) &&
    ![...planned, ...files].some((file) => resolve(file.path) === resolve(path));
  for (const job of jobs) {
    const outputs: Output[] = [];
    try {
      if (job.hook && job.output !== undefined && isLeft(job.output)) {
        await checkScriptPlace(job.output);
        outputs.push(...(await buildOutput(job)).outputs);
      }
      if (job.hooksFolder !== undefined && isLeft(`${job.hooksFolder}/policy.mjs`))
        outputs.push(...(await buildHooks(job)).shared);
    } catch (error) {
      ignoreIfUnbuildable(error);
    }
    for (const { path, text } of outputs) files.push(await plannedFile(path, text));
  }
  return files;
}

/** A policy that no longer compiles, or a file of the user's own in the way, leaves a generated file as it is. */
export function ignoreIfUnbuildable(error: unknown): undefined {
  if (!(error instanceof PolicyError || error instanceof Failure)) throw error;
}
