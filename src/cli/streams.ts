import { fstatSync, writeFileSync } from "node:fs";
import { EXIT, failureOf } from "./failure.js";

const isFile = fstatSync(process.stdout.fd).isFile();
let isStdoutLost = false;

/** False once stdout takes no more. Commands still finish, so that files and exit codes are right. */
export function canPrint(): boolean {
  return !isStdoutLost;
}

/** Waits while the reader is behind, so that a long stream does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (isStdoutLost) return;
  try {
    // Node's stream for a file drops, with no error, the part of a text that does not fit the disk.
    if (isFile) writeFileSync(process.stdout.fd, text);
    else await writeToStream(text);
  } catch (error) {
    loseStdout(error);
  }
}

function loseStdout(error: unknown): void {
  if (isStdoutLost) return;
  isStdoutLost = true;
  // A reader such as `head` has what it wanted.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
  warn(`policyc: ${(failureOf("write stdout", error) as Error).message}`);
  // Set last, so that no later finding takes its place.
  process.once("exit", () => (process.exitCode = EXIT.usage));
}

export function warn(text: string): void {
  if (text !== "") process.stderr.write(`${text}\n`);
}

/** `print` learns of a failed write by itself, and one to stderr has nowhere to be reported. */
export function surviveStreamErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
}

function writeToStream(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (error) reject(error);
      else resolve();
    });
  });
}
