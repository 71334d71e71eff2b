import type { Policy } from "../policy/policy.js";
import type { Budget } from "./budget.js";
import type { Fate } from "./fate.js";
import { hardenedFates } from "./hardened/fates.js";
import { StepSolver } from "./hardened/solver.js";
import { clausesOf, extendedClausesOf, kindOf } from "./clauses.js";
import { rowFates } from "./extended/row-fates.js";
import { fateOf } from "./reach.js";
import { Solver } from "./solver.js";

/** By `ruleIndex`, for the enabled rules that are asked about. */
export function fatesOf(
  policy: Policy,
  budget: Budget,
  isAsked: (ruleIndex: number) => boolean,
): Map<number, Fate> {
  if (policy.kind === "rules" && policy.hardened)
    return hardenedFates(policy, new StepSolver(policy, budget), isAsked);
  if (policy.kind === "rulebook" && policy.rulebook.extension?.table) {
    const { rulebook } = policy;
    return rowFates(
      policy.rulebook.extension.table,
      extendedClausesOf(rulebook),
      new Solver(budget),
    );
  }
  const [solver, kind, clauses] = [new Solver(budget), kindOf(policy), clausesOf(policy)];
  const fates = new Map<number, Fate>();
  clauses.forEach((clause, at) => {
    const { ruleIndex } = clause;
    if (ruleIndex === null || !isAsked(ruleIndex)) return;
    fates.set(
      ruleIndex,
      budget.isSpent ? { kind: "unknown" } : fateOf(clause, clauses.slice(0, at), kind, solver),
    );
  });
  return fates;
}
