import type { Found } from "../../analysis/formula.js";
import { claimMaker, conditionClaim, kindOf, clausesOf, mayMeet } from "../../analysis/clauses.js";
import { Solver } from "../../analysis/solver.js";
import { placeText } from "../../diagnostics/format.js";
import { jsonText, onOneLine } from "../../diagnostics/wording.js";
import { outcomeOf } from "../explain/outcome.js";
import { ruleIndexOf, ruleLabel } from "../explain/rule-labels.js";
import { deciderOf } from "../../interpreter/interpreter.js";
import type { Loaded } from "../../load/load.js";
import type { Policy } from "../../policy/policy.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { RulebookPolicy } from "../../policy/rulebook.js";
import type { Invariant } from "./invariants.js";
import { hardenedBreach } from "./prove-hardened.js";

/** An input that breaks an invariant, a proof that none does, or neither. `vacuous`: it is about no input at all. */
export type Breach = Found<object> | "vacuous";

export function prove({ about, forbidden }: Invariant, policy: Policy): Breach {
  if ("match" in about && policy.kind === "rules" && policy.hardened)
    return hardenedBreach(about.match, forbidden, policy);
  const [kind, clauses, solver] = [kindOf(policy), clausesOf(policy), new Solver()];
  const subject =
    "match" in about
      ? claimMaker(policy as RulePolicy, kind)(about.match)
      : conditionClaim(about.condition, (policy as RulebookPolicy).rulebook);
  if (solver.excludes(kind, [subject.condition])) return "vacuous";
  const suspects = clauses.filter(({ answer, outcome }) => forbidden.includes(answer ?? outcome));
  let breach: Breach = "none";
  for (const clause of suspects) {
    // Most rows of a long table have nothing to do with the subject.
    if (clause.cells && new Solver().excludes(kind, [subject.condition, clause.condition]))
      continue;
    if (solver.budget.isSpent) return "unknown";
    const above = clauses.slice(0, clauses.indexOf(clause)).filter((one) => mayMeet(one, clause));
    solver.budget.note(clause.cells ? clauses.length / 20 : 0);
    const answer = solver.solve(kind, [subject, clause], above);
    if (answer.kind === "input") return { value: answer.input };
    if (answer.kind === "unknown") breach = "unknown";
    // What kept the subject from this row may keep it from all later ones.
    else if (clause.cells && solver.solve(kind, [subject], answer.because).kind === "none") break;
  }
  return breach;
}

/** The failures that have no counter-example to show. */
export const WITHOUT_EXAMPLE = {
  vacuous: "no input matches it, so it says nothing",
  unknown: "unknown: no counter-example was found, but none is ruled out",
};

/** Why an invariant fails, or no lines if it is proved. */
export function proofLines({ name, place }: Invariant, breach: Breach, loaded: Loaded): string[] {
  if (breach === "none") return [];
  const title = `FAIL ${placeText(place)} ${onOneLine(name)}`;
  if (typeof breach === "string") return [title, `  ${WITHOUT_EXAMPLE[breach]}`];
  const decision = deciderOf(loaded.policy)(breach.value);
  return [
    title,
    `  input:    ${jsonText(breach.value)}`,
    `  got:      ${outcomeOf(decision)}`,
    `  from:     ${ruleLabel(loaded, ruleIndexOf(loaded, decision))}`,
  ];
}
