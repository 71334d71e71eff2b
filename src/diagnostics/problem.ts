import type { DiagnosticCode } from "./catalogue.js";
import type { Diagnostic } from "./diagnostic.js";

/** The keys and list positions that lead to a value. */
export type ValuePath = readonly (string | number)[];

/** A diagnostic that knows which value it is about, but not yet where that value is written. */
export interface Problem {
  code: DiagnosticCode;
  message: string;
  at: ValuePath;
  /** Whether the fault is in the last key of `at`, and not in its value. */
  inKey?: boolean;
  /** How far into a text the fault is. */
  offset?: number;
  /** Default: `error`. */
  severity?: Diagnostic["severity"];
  hint?: string | undefined;
  related?: { at: ValuePath; message: string };
}

/** As a person would write it: `rules[0].priority`. */
export function pathText(at: ValuePath): string {
  const steps = at.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "");
}
