import type { RulePolicy } from "./rule-file.js";
import type { RulebookPolicy } from "./rulebook.js";

/** What the front end hands to the compiler and the interpreter: valid, and plain data. */
export type Policy = RulePolicy | RulebookPolicy;
