import { not } from "../ir/logic.js";
import type { Fate } from "./fate.js";
import type { InputKind } from "./inputs.js";
import type { Clause } from "./clauses.js";
import type { Answer, Solver } from "./solver.js";

/** Finds an input that the clause at `at` decides. */
export function reach(
  solver: Solver,
  kind: InputKind,
  clauses: Clause[],
  at: number,
): Answer<Clause> {
  const clause = clauses[at];
  if (!clause || solver.budget.isSpent) return { kind: "unknown" };
  return solver.solve(kind, [clause], clauses.slice(0, at));
}

/** An input that the clause decides, then one that it would decide on its own, where there are any. */
export function examplesAt(
  solver: Solver,
  kind: InputKind,
  clauses: Clause[],
  at: number,
): object[] {
  const answers = [
    reach(solver, kind, clauses, at),
    reach(solver, kind, clauses.slice(at, at + 1), 0),
  ];
  return answers.flatMap((answer) => (answer.kind === "input" ? answer.input : []));
}

export function fateOf(clause: Clause, above: Clause[], kind: InputKind, solver: Solver): Fate {
  const answer = solver.solve(kind, [clause], above);
  if (answer.kind === "input") return { kind: "decides", example: answer.input };
  if (answer.kind === "unknown") return { kind: "unknown" };
  const alone = solver.solve(kind, [clause], []);
  return {
    kind: "dead",
    culprits: fewestOf(answer.because, clause, kind, solver).map(({ ruleIndex }) => ruleIndex),
    ...(alone.kind === "input" && { taken: alone.input }),
  };
}

/** One earlier rule is often enough on its own. */
function fewestOf(because: Clause[], clause: Clause, kind: InputKind, solver: Solver): Clause[] {
  if (because.length < 2) return because;
  if (solver.excludes(kind, [clause.condition])) return [];
  const single = because.findLast(({ condition }) =>
    solver.excludes(kind, [clause.condition, not(condition)]),
  );
  return single ? [single] : because;
}
