import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Runs a script in a fresh process. It gets JSON as its argument, and prints JSON. */
export function probe(script, request) {
  const args = [fileURLToPath(script), JSON.stringify(request)];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] }));
}

/** A directory that lasts as long as this process. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "policyc-bench-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
