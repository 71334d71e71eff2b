// What is likely a slip in a table: a dead row, two rows that claim the same values, and a gap.
import { extendedClausesOf, type Clause } from "../../analysis/clauses.js";
import { covers, rangeOf, valuesOfCell } from "../../analysis/extended/cells.js";
import type { ExtendedClauses } from "../../analysis/extended/clauses.js";
import { coverOf, type Cover, type Gap } from "../../analysis/extended/cover.js";
import { rowFates } from "../../analysis/extended/row-fates.js";
import { Solver } from "../../analysis/solver.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { counted, oneOf, quoted } from "../../diagnostics/wording.js";
import type { Origin } from "../../load/load.js";
import type { Leaf, Rulebook } from "../../policy/rulebook.js";
import { cellText, leavesOfCell, type Cell, type Row, type Table } from "../../policy/table.js";
import { valueKey } from "../../policy/value-key.js";
import { diagnosticOf, type Finding } from "./finding.js";
import { deadRule } from "./reachability.js";

/** Of each kind, for one table. A slip that is made in every row needs no line for each. */
const MOST_SHOWN = { overlap: 20, hole: 20, gap: 3 };
const MOST_GAPS_TRIED = 200;

/** The dead rows of a table of rules are found with the dead rules. */
export function tableDiagnostics(
  rulebook: Rulebook,
  table: Table,
  document: Origin["document"],
): Diagnostic[] {
  const [clauses, cover] = [extendedClausesOf(rulebook), coverOf(table)];
  const fact = rulebook.extension?.facts.find((one) => "table" in one && one.table === table);
  const dead = [...(fact ? rowFates(table, clauses, new Solver()) : [])].flatMap(([at, fate]) =>
    fate.kind === "dead" ? deadRule(at, fate, "table") : [],
  );
  const origins = table.rows.map((_, row) => ({ document, at: [row] }));
  const ofRows = [...dead, ...(cover ? overlaps(table, cover, clauses) : [])].map((finding) => {
    const { ruleIndex, ...diagnostic } = diagnosticOf(finding, origins);
    return fact ? diagnostic : { ...diagnostic, ruleIndex: ruleIndex as number };
  });
  if (!cover) {
    const message = "this table's rows overlap in too many ways to look for overlaps and gaps";
    return [
      ...ofRows,
      document.diagnose({ code: "incomplete-analysis", severity: "note", message, at: [] }),
    ];
  }
  const result = fact ? `${quoted(fact.name)} is undefined` : "the default outcome is given";
  const ofGaps = realGaps(cover, clauses).map(({ gap, example }) => ({
    ...document.diagnose({
      code: "table-gap",
      severity: gap.isHole ? "warning" : "note",
      message: `no row is for ${gapWords(gap)}, so ${result}`,
      hint: gap.isHole
        ? "look at the ends of the ranges around it"
        : "add a row, if that is not meant",
      at: [],
    }),
    example,
  }));
  return [...ofRows, ...ofGaps];
}

function overlaps(table: Table, { winners, hiders }: Cover, clauses: ExtendedClauses): Finding[] {
  const [rows, solver] = [clauses.ofRows(table), new Solver()];
  const rowAt = (at: number) => table.rows[at] as Row;
  // A rule's id is no part of its answer.
  const from = table === clauses.definitions.extension.table ? 1 : 0;
  const answerOf = (at: number) => valueKey(rowAt(at).results.slice(from));
  const suspects = [...hiders]
    .sort(([a], [b]) => a - b)
    .flatMap(([later, earlier]) => {
      const hidden = [...(winners.has(later) ? earlier : [])]
        .map((first) => ({ first, later, column: hiddenColumn(rowAt(first), rowAt(later)) }))
        .find(({ first, column }) => column !== undefined && answerOf(first) !== answerOf(later));
      return hidden ?? [];
    });
  const findings = suspects
    .slice(0, MOST_SHOWN.overlap)
    .flatMap(({ first, later, column = 0 }): Finding[] => {
      const above = [...(hiders.get(first) ?? [])].map((at) => rows[at] as Clause);
      const both = [rows[first], rows[later]] as Clause[];
      const answer = solver.solve("facts", both, [clauses.refusalOfFacts(), ...above]);
      if (answer.kind !== "input") return [];
      const taken = cellText(rowAt(first).cells[column] ?? null);
      return [
        {
          code: "table-overlap",
          ruleIndex: later,
          at: [],
          message: `this row names values of ${quoted(table.columns[column]?.name)} that it never gets: an earlier row with other results takes ${quoted(taken)}`,
          hint: "move this row above that one, or make their cells differ",
          related: [{ ruleIndex: first, message: "this row comes first" }],
          example: answer.input,
        },
      ];
    });
  const [last, more] = [findings.at(-1), suspects.length - MOST_SHOWN.overlap];
  if (last && more > 0) last.message += `; ${counted(more, "later row")} may have the same fault`;
  return findings;
}

/**
 * The one column in which a later row names values that the earlier one takes whatever the other
 * columns hold. An exception that stands above its general row is in the right order.
 */
function hiddenColumn(earlier: Row, later: Row): number | undefined {
  const cellsAt = (at: number) => [earlier.cells[at] ?? null, later.cells[at] ?? null] as const;
  const columns = [...later.cells.keys()];
  const [column, other] = columns.filter((at) => !covers(...cellsAt(at)));
  if (column === undefined || other !== undefined) return undefined;
  if (columns.every((at) => covers(cellsAt(at)[1], cellsAt(at)[0]))) return undefined;
  const [first, own] = cellsAt(column);
  const namesEach = valuesOfCell(own).length > 0 || Object.keys(rangeOf(own) ?? {}).length === 2;
  return namesEach || !covers(own, first) ? column : undefined;
}

/** Those that some input falls into, the widest first. */
function realGaps({ gaps }: Cover, clauses: ExtendedClauses): { gap: Gap; example: object }[] {
  const solver = new Solver();
  return (["hole", "gap"] as const).flatMap((kind) => {
    const found: { gap: Gap; example: object }[] = [];
    for (const gap of gaps
      .filter(({ isHole }) => isHole === (kind === "hole"))
      .sort((a, b) => a.cells.length - b.cells.length)
      .slice(0, MOST_GAPS_TRIED)) {
      if (found.length === MOST_SHOWN[kind]) break;
      if (found.some((one) => one.gap.cause === gap.cause)) continue;
      const leaves = gap.cells.flatMap(([field, cell]): Leaf[] =>
        cell === undefined ? [{ field, operator: "not_exists" }] : leavesOfCell(field, cell),
      );
      const answer = solver.solve(
        "facts",
        [clauses.claimOf({ all: leaves })],
        [clauses.refusalOfFacts()],
      );
      if (answer.kind === "input") found.push({ gap, example: answer.input });
    }
    return found;
  });
}

function gapWords({ cells }: Gap): string {
  return cells.map(([column, cell]) => `${column} ${cellWords(cell)}`).join(", ");
}

function cellWords(cell: Cell | undefined): string {
  if (cell === undefined) return "missing";
  const range = rangeOf(cell);
  if (range)
    return range.gte !== undefined && range.gte === range.lte ? String(range.gte) : cellText(cell);
  const others = typeof cell === "object" && cell && "not" in cell ? cell.not : undefined;
  const values = oneOf((others ?? valuesOfCell(cell)).map(cellText));
  return !others ? values : others.length > 0 ? `other than ${values}` : "given";
}
