import type { RuleProgram } from "../ir/program.js";
import { accessCallFact } from "./call-facts.js";
import { js, type Code } from "./code.js";
import type { FactReader } from "./condition.js";
import { accessStepFact } from "./step-facts.js";

export type SearchKind = keyof RuleProgram["searches"];

/** For each search, statements that return its decision. */
export type Searches = Record<SearchKind, Code>;

/** A policy's rules, as code or as a table. */
export interface RuleCode {
  searches: Searches;
  /** The rows of a table, already formatted: there are too many for prettier. */
  rows?: Code;
  /** The policy's own rules, the packs', and then what chooses among them. */
  declarations: Code[];
  packs: Code[];
  indexes: Code[];
  /** The parts of the declarations that run as the module loads. */
  loading: Code[];
}

export interface RuleFactReader extends FactReader {
  /** The type of `root`. */
  type: Code;
}

export function factReaderOf({ hasSteps }: RuleProgram): RuleFactReader {
  return hasSteps
    ? { access: accessStepFact, root: js`step`, type: js`StepFacts` }
    : { access: accessCallFact, root: js`facts`, type: js`Facts` };
}

/** Without this, a module needs no code to read hosts. In hardened mode it has that anyway. */
export function decidesConnections({ hasSteps, searches }: RuleProgram): boolean {
  return hasSteps || searches.connection.length > 0;
}
