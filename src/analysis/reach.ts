import type { InputKind } from "./inputs.js";
import type { Rung } from "./ladder.js";
import type { Answer, Solver } from "./solver.js";

/** Finds an input that the rung at `at` decides. */
export function reach(solver: Solver, kind: InputKind, ladder: Rung[], at: number): Answer<Rung> {
  const rung = ladder[at];
  if (!rung || solver.budget.isSpent) return { kind: "unknown" };
  return solver.solve(kind, [rung], ladder.slice(0, at));
}
