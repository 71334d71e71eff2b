import type { RuleProgram, Search } from "../ir/program.js";
import { emitBranches } from "./branches.js";
import { accessCallFact } from "./call-facts.js";
import { js, lines, member, type Code } from "./code.js";
import type { Scope } from "./condition.js";
import { emitDecisions } from "./decisions.js";
import { accessStepFact } from "./step-facts.js";
import { Tables } from "./tables.js";

/** For each search, statements that return its decision. */
export type Searches = Record<keyof RuleProgram["searches"], Code>;

export interface RuleCode {
  searches: Searches;
  /** The rows of a table of rules, already formatted: there can be too many for prettier. */
  data: Code;
  declarations: Code[];
}

export function scopeOf({ hasSteps }: RuleProgram): Scope {
  return hasSteps
    ? { tables: new Tables(), access: accessStepFact, root: js`step` }
    : { tables: new Tables(), access: accessCallFact, root: js`facts` };
}

export function emitStraightLine(program: RuleProgram): RuleCode {
  const scope = scopeOf(program);
  const resultOf = (name: string) => member(js`DECISIONS`, name);
  const emit = (search: Search) => emitBranches(search, scope, resultOf, js`return PASSTHROUGH;`);
  const { call, doubt, connection } = program.searches;
  const searches = { call: emit(call), doubt: emit(doubt), connection: emit(connection) };
  const decides = lines(Object.values(searches)).words.has("DECISIONS");
  const decisions = decides ? [emitDecisions(program.results)] : [];
  return { searches, data: js``, declarations: [...decisions, ...scope.tables.declarations] };
}
