export { compile, type CompileOptions, type CompileResult } from "./compile.js";
export type { Diagnostic } from "./diagnostics/diagnostic.js";
export { PolicyError } from "./diagnostics/policy-error.js";
export { interpret } from "./interpret.js";
export type * from "./policy/module.js";
export type { Options, Source } from "./policy/source.js";
export { check, diff } from "./review.js";
export type {
  Change,
  Comparison,
  DiffResult,
  Edit,
  Entry,
  Rewording,
  Unknown,
} from "./review/diff/types.js";
export { fileStore } from "./requests/file-store.js";
export type { OperationStore } from "./requests/store.js";
