import type { Action } from "../policy/rule-file.js";

/** What another tool's file says, in the terms of a rule file. */
export interface Imported {
  /** What a reader of the rule file should know of all its rules. */
  summary: string[];
  rules: ImportedRule[];
  remarks: Remark[];
}

export interface ImportedRule {
  action: Action;
  reason: string;
  tools: string[];
  /** A rule that covers every use of its tools has none. */
  patterns?: PatternList;
}

export interface PatternList {
  /** The keys under `match` that lead to the list. */
  keys: readonly string[];
  list: string[];
}

/** An entry that is left out, or that is carried over but may not do what it did. */
export interface Remark {
  kind: "left out" | "note";
  line: number;
  entry: string;
  cause: string;
}

/** An entry has no translation. The message says why. */
export class Untranslatable extends Error {}

/** The result of a translation, or the reason why there is none. */
export function tryTranslating<T>(translate: () => T): T | Untranslatable {
  try {
    return translate();
  } catch (error) {
    if (error instanceof Untranslatable) return error;
    throw error;
  }
}
