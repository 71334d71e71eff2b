import type { AnyDecision } from "../explain/outcome.js";

export interface Change {
  input: object;
  before: AnyDecision;
  after: AnyDecision;
  /** `changes` is for a rulebook's outcome that keeps its yes, no or review. */
  direction: "loosens" | "tightens" | "changes";
}

export interface Comparison {
  /** `different` comes with changes that show it, and `equivalent` only with a proof. */
  verdict: "equivalent" | "different" | "unknown";
  /** Loosenings first. */
  changes: Change[];
  /** The rules, in written order, for which other changes are neither found nor ruled out. */
  unknown: { side: "before" | "after"; ruleIndex: number | null }[];
}

export interface Rewording {
  before: number;
  after: number;
  /** Such as `reason`. */
  fields: string[];
}

/** `verdict` and `changes` are about `decide`. */
export interface DiffResult extends Comparison {
  /** The same for `decideConnection`, for rule files. */
  connections?: Comparison;
  /** Rules that match and decide as before, in other words. */
  rewordings: Rewording[];
}
