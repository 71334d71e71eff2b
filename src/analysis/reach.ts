import type { InputKind } from "./inputs.js";
import type { Rung } from "./ladder.js";
import type { Answer, Solver } from "./solver.js";

/** Finds an input that the rung at `at` decides. */
export function reach(solver: Solver, kind: InputKind, ladder: Rung[], at: number): Answer<Rung> {
  const rung = ladder[at];
  if (!rung || solver.budget.isSpent) return { kind: "unknown" };
  return solver.solve(kind, [rung], ladder.slice(0, at));
}

/** An input that the rung decides, then one that it would decide on its own, where there are any. */
export function examplesAt(solver: Solver, kind: InputKind, ladder: Rung[], at: number): object[] {
  const answers = [
    reach(solver, kind, ladder, at),
    reach(solver, kind, ladder.slice(at, at + 1), 0),
  ];
  return answers.flatMap((answer) => (answer.kind === "input" ? answer.input : []));
}
