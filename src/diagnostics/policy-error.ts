import type { Source } from "../policy/source.js";
import type { Diagnostic } from "./diagnostic.js";
import { formatDiagnostics } from "./format.js";

/** An invalid policy. The message shows every diagnostic with its code frame. */
export class PolicyError extends Error {
  override readonly name = "PolicyError";
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[], sources: Source[] = []) {
    super(formatDiagnostics(diagnostics, sources));
    this.diagnostics = diagnostics;
  }
}
