import type { Clause } from "../../analysis/clauses.js";
import type { Policy } from "../../policy/policy.js";
import { needsInput } from "./changes.js";
import type { Pair } from "./compare.js";
import type { DecisionLists } from "./decision-lists.js";
import { isEditOf, SIDES } from "./edits.js";
import { factEditBehind } from "./fact-edits.js";
import type { Change, Edit, Side } from "./types.js";

/** The clause that gave a change's decision on one side. */
export function winnerOf(
  { sides }: DecisionLists,
  policy: Policy,
  change: Change,
  side: Side,
): Clause {
  const [decision, clauses] = [change[side], sides[side]];
  if (needsInput(decision)) return clauses.find(({ test }) => test(change.input)) as Clause;
  const index =
    "status" in decision
      ? policy.kind === "rulebook" &&
        policy.rulebook.rules.findIndex(({ rule_id }) => rule_id === decision.matched_rule_id)
      : decision.ruleIndex;
  return (clauses.findLast(({ ruleIndex }) => ruleIndex === index) ?? clauses.at(-1)) as Clause;
}

/** The position of the edit behind a change, unless no one edit can be blamed. */
export function causeOf(
  change: Change,
  winners: Record<Side, Clause>,
  edits: Edit[],
  { policies, lists }: Pair,
): number | undefined {
  const ofKind = (wanted: Edit["kind"]) => edits.find(({ kind }) => kind === wanted);
  const editOf = (side: Side) => {
    const ruleIndex = winners[side].comparedIn ?? winners[side].ruleIndex;
    return ruleIndex === null ? undefined : edits.find((edit) => isEditOf(edit, side, ruleIndex));
  };
  const [old, current] = [editOf("before"), editOf("after")];
  // A new winner that would have matched before only wins now because the old one gave way.
  const wouldHaveMatched = () =>
    current?.kind === "edited" &&
    lists.sides.before.find(({ ruleIndex }) => ruleIndex === current.before)?.test(change.input);
  // Nor would the new one be reached, if the old one still stands above it and had not given way.
  const gaveWay = () => {
    const { after } = lists.sides;
    const above = after.slice(0, after.indexOf(winners.after));
    return old?.kind === "edited" && above.some(({ ruleIndex }) => ruleIndex === old.after);
  };
  const ofFact = () =>
    policies.before.kind === "rulebook" && policies.after.kind === "rulebook"
      ? factEditBehind(
          change.input,
          { before: policies.before.rulebook, after: policies.after.rulebook },
          edits,
        )
      : undefined;
  const cause = SIDES.some(
    (side) => needsInput(change[side]) && winners[side] === lists.sides[side][0],
  )
    ? ofKind("schema")
    : ((old && (wouldHaveMatched() || gaveWay()) ? old : (current ?? old)) ??
      ofFact() ??
      ofKind("default") ??
      ofKind("options") ??
      (edits.length === 1 ? edits[0] : undefined));
  return cause && edits.indexOf(cause);
}
