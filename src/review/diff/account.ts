// Turns bare examples into an account of a change: each entry's example, each cause, each region.
import { Solver } from "../../analysis/solver.js";
import type { Policy } from "../../policy/policy.js";
import type { RulebookPolicy } from "../../policy/rulebook.js";
import { callRegion } from "./call-regions.js";
import { causeOf, winnerOf } from "./causes.js";
import { winnersOf } from "./changes.js";
import { compare, comparisonOf, type Pair } from "./compare.js";
import { EntrySearch } from "./entries.js";
import { factRegion } from "./fact-regions.js";
import { grouped, type Group } from "./groups.js";
import type { Change, Comparison, Edit, Entry } from "./types.js";

interface EntryExamples {
  changes: Change[];
  effects: Map<Entry, Entry["effect"]>;
}

/** One for each pair. It also settles each entry's `effect`, which takes every kind of input into account. */
export function comparisonsOf(pairs: Pair[], edits: Edit[]): Comparison[] {
  const found = pairs.map((pair) => {
    const comparison = compare(pair);
    return { pair, comparison, ...entryExamples(pair, comparison, edits) };
  });
  for (const entry of edits.flatMap(({ entries }) => entries)) {
    const effects = found.map((one) => one.effects.get(entry));
    entry.effect = effects.includes("alters")
      ? "alters"
      : effects.includes("unknown")
        ? "unknown"
        : "none";
  }
  return found.map(({ pair, comparison, changes }) => accounted(pair, comparison, changes, edits));
}

function entryExamples(pair: Pair, { verdict }: Comparison, edits: Edit[]): EntryExamples {
  const search = new EntrySearch(pair);
  const result: EntryExamples = { changes: [], effects: new Map() };
  for (const [position, edit] of edits.entries()) {
    for (const entry of edit.entries) {
      const finding = verdict === "equivalent" ? "none" : search.find(edit, entry);
      const { list, value, side } = entry;
      result.effects.set(entry, typeof finding === "object" ? "alters" : finding);
      if (typeof finding === "object")
        result.changes.push({ ...finding.value, edit: position, entry: { list, value, side } });
    }
  }
  return result;
}

/** The comparison with the entries' examples, which take the place of others with the same winners. */
function accounted(
  pair: Pair,
  comparison: Comparison,
  ofEntries: Change[],
  edits: Edit[],
): Comparison {
  const {
    policies: { before, after },
    lists,
  } = pair;
  const winnersIn = (change: Change) => ({
    before: winnerOf(lists, before, change, "before"),
    after: winnerOf(lists, after, change, "after"),
  });
  const shown = new Set(ofEntries.map(winnersOf));
  const others = comparison.changes
    .filter((change) => !shown.has(winnersOf(change)))
    .map((change) => {
      const edit = causeOf(change, winnersIn(change), edits, pair);
      return { ...change, ...(edit !== undefined && { edit }) };
    });

  const solver = new Solver();
  const regionOf = (group: Group<Change>) => {
    const [first] = group;
    if (before.kind === "rules" && after.kind === "rules")
      return callRegion(
        { before, after },
        group,
        edits[first.edit ?? -1],
        lists.kind === "connection",
      );
    const rulebookOf = (policy: Policy) => (policy as RulebookPolicy).rulebook;
    return factRegion(
      { before: rulebookOf(before), after: rulebookOf(after) },
      first,
      winnersIn(first),
      lists,
      solver,
    );
  };
  const groups = grouped(
    [...ofEntries, ...others],
    (change) => `${change.edit} ${winnersOf(change)}`,
  );
  const changes = groups.flatMap((group) => {
    const region = regionOf(group);
    return group.map((change) => ({ ...change, region }));
  });
  return comparisonOf(changes, comparison.unknown);
}
