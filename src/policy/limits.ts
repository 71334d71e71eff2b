/** policyc's own limits, far above real use. `docs/limits.md` lists them. */
export const LIMITS = {
  sourceLength: 16_000_000,
  nesting: 100,
  /** Values in one file, with every alias counted as a copy. */
  values: 2_000_000,
  rules: 50_000,
  patternLength: 2_000,
  /** In an extended rulebook: its rules outside a table, and a table's columns. A table has up to `rules` rows. */
  writtenRules: 1_000,
  columns: 100,
  expressionLength: 2_000,
  expressionNesting: 32,
  inputLength: 32_000_000,
  requestNesting: 500,
  /** Keys and texts, and one for each value. */
  requestLength: 4_000_000,
} as const;

/** The limits that Decide v1 sets. */
export const RULEBOOK_LIMITS = { nodes: 256, depth: 8 } as const;
