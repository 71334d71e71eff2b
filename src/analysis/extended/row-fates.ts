import type { Table } from "../../policy/table.js";
import type { Clause } from "../clauses.js";
import type { Fate } from "../fate.js";
import { fateOf } from "../reach.js";
import type { Solver } from "../solver.js";
import type { ExtendedClauses } from "./clauses.js";
import { coverOf } from "./cover.js";

/** An example takes the interpreter through the rows, so a long table has examples for its first rows only. */
const MOST_ROWS_TIMES_EXAMPLES = 1_000_000;

/** By position, what becomes of each row. */
export function rowFates(
  table: Table,
  clauses: ExtendedClauses,
  solver: Solver,
): Map<number, Fate> {
  const [cover, rows, refusal] = [coverOf(table), clauses.ofRows(table), clauses.refusalOfFacts()];
  const fateAt = (at: number): Fate => {
    const row = rows[at] as Clause;
    if (!cover)
      return solver.budget.isSpent
        ? { kind: "unknown" }
        : fateOf(row, [refusal, ...rows.slice(0, at)], "facts", solver);
    const hiders = [...(cover.hiders.get(at) ?? [])].sort((a, b) => a - b);
    if (!cover.winners.has(at)) {
      const taken = solver.solve("facts", [row], [refusal]);
      return {
        kind: "dead",
        culprits: hiders,
        ...(taken.kind === "input" && { taken: taken.input }),
      };
    }
    if (at * rows.length > MOST_ROWS_TIMES_EXAMPLES) return { kind: "decides" };
    return fateOf(row, [refusal, ...hiders.map((one) => rows[one] as Clause)], "facts", solver);
  };
  return new Map(table.rows.map((_, at) => [at, fateAt(at)]));
}
