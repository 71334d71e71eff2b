import { CommanderError } from "commander";
import { PolicyError } from "../diagnostics/policy-error.js";
import { counted, printable } from "../diagnostics/wording.js";
import { SettingsError } from "../hosts/json-text.js";
import { EXIT, Failure, UnreadableTable } from "./failure.js";
import { warn } from "./streams.js";

/** Shows why something failed, and raises the exit code to match. */
export function report(error: unknown): void {
  let code: number = EXIT.usage;
  if (error instanceof CommanderError) code = error.exitCode === 0 ? 0 : code;
  else if (error instanceof PolicyError) {
    const errors = error.diagnostics.filter(({ severity }) => severity === "error");
    warn(`${error.message}\n\n${counted(errors.length, "error")}`);
    if (!(error instanceof UnreadableTable)) code = EXIT.finding;
  } else {
    warn(
      `policyc: ${printable(error instanceof Failure || error instanceof SettingsError ? error.message : `internal error: ${String(error)}`)}`,
    );
  }
  process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
}

/** One policy's failure does not keep the others from their turn. */
export async function forEach<T>(jobs: T[], run: (job: T) => Promise<void>): Promise<void> {
  for (const job of jobs) await run(job).catch(report);
}
