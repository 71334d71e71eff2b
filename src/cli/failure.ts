import { getSystemErrorMap } from "node:util";
import { PolicyError } from "../diagnostics/policy-error.js";

export const EXIT = { finding: 1, usage: 2 } as const;

/** Wrong usage, or a file that cannot be read or written. The message is all that is shown. */
export class Failure extends Error {}

/** A CSV of inputs with faults. They are shown as a policy's are, but are no finding about it. */
export class UnreadableTable extends PolicyError {}

/** Runs a file operation, and words its failure as "cannot read x: no such file or directory". */
export async function attempt<T>(what: string, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    throw failureOf(what, error);
  }
}

export function failureOf(what: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause === undefined ? error : new Failure(`cannot ${what}: ${cause}`);
}
