import { not } from "../ir/logic.js";
import type { Policy } from "../policy/policy.js";
import type { Budget } from "./budget.js";
import type { Fate } from "./fate.js";
import { hardenedFates } from "./hardened/fates.js";
import { StepSolver } from "./hardened/solver.js";
import type { InputKind } from "./inputs.js";
import { kindOf, ladderOf, type Rung } from "./ladder.js";
import { reach } from "./reach.js";
import { Solver } from "./solver.js";

/** By `ruleIndex`, for the enabled rules that are asked about. */
export function fatesOf(
  policy: Policy,
  budget: Budget,
  isAsked: (ruleIndex: number) => boolean,
): Map<number, Fate> {
  if (policy.kind === "rules" && policy.hardened)
    return hardenedFates(policy, new StepSolver(policy, budget), isAsked);
  const [solver, kind, ladder] = [new Solver(budget), kindOf(policy), ladderOf(policy)];
  const fates = new Map<number, Fate>();
  ladder.forEach(({ ruleIndex }, at) => {
    if (ruleIndex !== null && isAsked(ruleIndex))
      fates.set(ruleIndex, fateAt(at, ladder, kind, solver));
  });
  return fates;
}

function fateAt(at: number, ladder: Rung[], kind: InputKind, solver: Solver): Fate {
  const answer = reach(solver, kind, ladder, at);
  if (answer.kind === "input") return { kind: "decides", example: answer.input };
  if (answer.kind === "unknown") return { kind: "unknown" };
  const rung = ladder[at] as Rung;
  const alone = solver.solve(kind, [rung], []);
  return {
    kind: "dead",
    culprits: fewestOf(answer.because, rung, kind, solver).map(({ ruleIndex }) => ruleIndex),
    ...(alone.kind === "input" && { taken: alone.input }),
  };
}

/** One earlier rule is often enough on its own. */
function fewestOf(because: Rung[], rung: Rung, kind: InputKind, solver: Solver): Rung[] {
  if (because.length < 2) return because;
  if (solver.excludes(kind, [rung.condition])) return [];
  const single = because.findLast(({ condition }) =>
    solver.excludes(kind, [rung.condition, not(condition)]),
  );
  return single ? [single] : because;
}
