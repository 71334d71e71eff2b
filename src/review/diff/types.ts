import type { UnknownReason } from "../../analysis/solver.js";
import type { AnyDecision } from "../explain/outcome.js";

export type Side = "before" | "after";

export interface Change {
  input: object;
  before: AnyDecision;
  after: AnyDecision;
  /** `changes` is for a rulebook's outcome that is neither milder nor stricter. */
  direction: "loosens" | "tightens" | "changes";
  /** In words, the inputs that change as this one does. */
  region?: string;
  /** With this, `region` is where that fact changes. The decisions are only the example's. */
  fact?: string;
  /** The cause, as a position in `edits`. It is left out where no one edit can be blamed. */
  edit?: number;
  /** The list entry that this example is for. */
  entry?: Pick<Entry, "list" | "value" | "side">;
}

export interface Comparison {
  /** `different` comes with changes that show it, and `equivalent` only with a proof. */
  verdict: "equivalent" | "different" | "unknown";
  /** Loosenings first. */
  changes: Change[];
  /** The rules, in written order, for which other changes are neither found nor ruled out. */
  unknown: Unknown[];
}

export interface Unknown {
  side: Side;
  ruleIndex: number | null;
  /** `options` is for two sides that are read in different ways. */
  reason: UnknownReason | "options";
  /** For the value of a fact, in place of a rule. */
  fact?: string;
}

/** One difference between the two texts, other than wording. */
export interface Edit {
  kind: "added" | "removed" | "edited" | "moved" | "schema" | "default" | "renamed" | "options";
  /** The rule's place in written order on each side, or null. */
  before: number | null;
  after: number | null;
  /** In words, what differs besides `entries`. */
  differences: string[];
  entries: Entry[];
  /** For a whole pack that is added or removed: its name, and the places of its rules on that side. */
  pack?: { name: string; rules: number[] };
  /** For an edit of a fact, or of one row of its table: that row's position on each side. */
  fact?: { name: string; row?: Record<Side, number | null> };
}

/** An entry that only one side has in a rule's list. */
export interface Entry {
  /** Such as `network.domains`, or `country in`. */
  list: string;
  value: string | number | boolean | null;
  /** The side that has it. */
  side: Side;
  /** `alters` comes with a change that shows it, and `none` only with a proof. */
  effect: "alters" | "none" | "unknown";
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
  edits: Edit[];
  /** Rules that match and decide as before, in other words. */
  rewordings: Rewording[];
  /** A rulebook's `version`, if it is edited but keeps that. */
  unchangedVersion?: string;
}
