import type { RulePolicy } from "../../policy/rule-file.js";
import type { RuleDecision } from "../../policy/module.js";
import { opposite, SIDES } from "./edits.js";
import type { Group } from "./groups.js";
import {
  breachWords,
  isAlternative,
  isSeenByProxy,
  listsOf,
  listWords,
  type MatchList,
} from "./match-lists.js";
import type { Change, Edit, Entry, Side } from "./types.js";

type Named = Omit<Entry, "effect">;

/**
 * What the old and the new winner both need, in words, for changes that have those winners and one
 * cause. Where one list is all that was edited, only the entries that make the difference are named.
 */
export function callRegion(
  policies: Record<Side, RulePolicy>,
  changes: Group<Change>,
  edit: Edit | undefined,
  isConnection: boolean,
): string {
  const listsAt = (side: Side, ruleIndex: number | null | undefined) => {
    const match = policies[side].rules[ruleIndex ?? -1]?.match;
    return match ? listsOf(match).filter(({ name }) => !isConnection || isSeenByProxy(name)) : [];
  };
  const decisive = edit ? decisiveEntries(edit, changes) : [];
  const idle = edit?.entries.filter(({ effect }) => effect === "none") ?? [];
  const clauses = SIDES.flatMap((side) => {
    const { ruleIndex } = changes[0][side] as RuleDecision;
    const isEdited = (list: MatchList) =>
      ruleIndex === edit?.[side] && list.name === decisive[0]?.list;
    return listsAt(side, ruleIndex).map((list) =>
      isEdited(list) ? editedWords(list, side, decisive, idle) : listWords(list),
    );
  });
  return [...new Set(clauses)].join(", ") || "any other call";
}

/** What the list takes on its side, and not on the other. */
function editedWords(list: MatchList, side: Side, decisive: Named[], idle: Named[]): string {
  const patternsOn = (on: Side, entries: Named[]) =>
    entries.filter((entry) => entry.side === on).map(({ value }) => String(value));
  const gained = patternsOn(side, decisive).filter((pattern) => isAlternative(list, pattern));
  const broken = patternsOn(opposite(side), decisive).filter(
    (pattern) => !isAlternative(list, pattern),
  );
  if (gained.length === 0 && broken.length > 0)
    return `${listWords(list)}, ${broken.map((pattern) => breachWords(list, pattern)).join(" or ")}`;
  if (gained.length === 0 || broken.length > 0) return listWords(list);
  // The other side's idle entries are mostly those that a wider one has taken the place of.
  const kept = patternsOn(opposite(side), idle).filter((pattern) => isAlternative(list, pattern));
  const demands = list.patterns.filter((pattern) => !isAlternative(list, pattern));
  return listWords({ ...list, patterns: [...gained, ...demands] }, kept);
}

/** The entries that the examples are for, or else all that may alter something. */
function decisiveEntries({ entries, differences }: Edit, changes: Change[]): Named[] {
  if (differences.length > 0 || entries.some(({ list }) => list !== entries[0]?.list)) return [];
  const shown = changes.flatMap(({ entry }) => entry ?? []);
  const unsettled = entries.filter(({ effect }) => effect === "unknown");
  return shown.length > 0
    ? [...shown, ...unsettled]
    : entries.filter(({ effect }) => effect !== "none");
}
