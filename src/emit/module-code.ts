import type { ProgramTable } from "../../templates/effects/table.js";
import type { Code } from "./code.js";

/** A module before its helpers are linked in and it is printed. */
export interface ModuleCode {
  /** The comment at the top. */
  header: string[];
  /** Exported types of the module's own, by name. */
  types: Record<string, Code>;
  /** Types from the templates that the module exports. */
  sharedTypes: string[];
  functions: ExportedFunction[];
  /** Functions that the exported ones call, and so come next. */
  privateFunctions?: Code[];
  /** The declaration of a table's rows, already formatted. It names only the type `Rows`. */
  rows?: { ts: string; js: string };
  /** The program table, which comes last. */
  programs?: ProgramTable;
  /** Private declarations, in the order in which they must run. */
  declarations: Code[];
  /** The parts of them that run as the module loads. */
  loading: Code[];
}

export interface ExportedFunction {
  doc: Code;
  /** From the name to the return type. */
  signature: Code;
  body: Code;
}

export const DO_NOT_EDIT = "Do not edit: change the policy and compile it again.";

/** Lines of code before and after a JavaScript module, which make it a program. */
export interface Script {
  start: Code;
  end: Code;
  /** Whether the module's functions stay unexported, so that `end` has the only exports. */
  hidesModule?: boolean;
}
