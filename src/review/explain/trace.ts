/** One search through the rules: of the whole input or, in hardened mode, of one step. */
export interface Trace {
  facts: Record<string, unknown>;
  /** For an extended rulebook, each fact that is a table. */
  rows?: TakenRow[];
  /** The rules that were tried first, and what failed in each. */
  skipped: { ruleIndex: number; failed: string[] }[];
  /** How many more rows of a table of rules were tried. None came nearer than those in `skipped`. */
  unlisted?: number;
  /** The winner, in written order. */
  ruleIndex: number | null;
  /** For a step, its own answer. */
  action?: string;
  /** The winner is a guard that only may meet the step, and so asks. */
  isMaybe?: true;
}

export interface TakenRow {
  fact: string;
  path: string;
  /** `null` if no row holds. */
  line: number | null;
  text?: string;
}
