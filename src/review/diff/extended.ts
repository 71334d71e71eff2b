// Compares two rulebooks of which one or both are extended: first their facts, and then their rules.
import { ExtendedClauses } from "../../analysis/extended/clauses.js";
import { Definitions } from "../../analysis/extended/definitions.js";
import { clausesOf } from "../../analysis/clauses.js";
import type { Rulebook, RulebookPolicy } from "../../policy/rulebook.js";
import { outcomeOf } from "../explain/outcome.js";
import { comparisonsOf } from "./account.js";
import { changedValues, changeFinder } from "./changes.js";
import { comparisonOf, type Pair } from "./compare.js";
import { DecisionLists } from "./decision-lists.js";
import { FactComparison } from "./fact-changes.js";
import { factEdits } from "./fact-edits.js";
import { rewordings } from "./rewordings.js";
import { rulebookEdits } from "./rulebook-edits.js";
import type { Change, Comparison, DiffResult, Side } from "./types.js";

export function diffExtended(before: RulebookPolicy, after: RulebookPolicy): DiffResult {
  const policies = { before, after };
  const edits = [
    ...factEdits(before.rulebook, after.rulebook),
    ...rulebookEdits(before.rulebook, after.rulebook),
  ];
  const changeFor = changeFinder(before, after, "facts");
  const rulebooks = { before: withFacts(before.rulebook), after: withFacts(after.rulebook) };
  const facts = new FactComparison(rulebooks, edits, changeFor);

  const compareRules = (overflows: boolean) => {
    const clausesOn = (side: Side) => {
      const { rulebook } = policies[side];
      return rulebook.extension
        ? new ExtendedClauses(new Definitions(rulebook, facts.provedKeys), { overflows }).ofRules()
        : clausesOf(policies[side]);
    };
    const lists = new DecisionLists(
      { before: clausesOn("before"), after: clausesOn("after") },
      "facts",
    );
    const pair: Pair = { policies, lists, changeFor: (input) => ofOutcome(changeFor(input)) };
    const [{ changes, unknown }] = comparisonsOf([pair], edits) as [Comparison];
    return {
      ...comparisonOf([...changes, ...facts.changes], [...unknown, ...facts.unknown]),
      edits,
      rewordings: rewordings(before, after, lists),
    };
  };
  // Inputs that take a number past 10^308 matter to no reviewer, but a proof of no change must cover them.
  const result = compareRules(false);
  return result.verdict === "equivalent" ? compareRules(true) : result;
}

/** One in Decide's format has none. */
function withFacts(rulebook: Rulebook): Rulebook {
  return {
    extension: { inputs: { kind: "object", fields: {} }, facts: [], hashed: {} },
    ...rulebook,
  };
}

/** A change of facts alone is no rule's doing. */
function ofOutcome(change: Change | undefined): Change | undefined {
  if (!change || outcomeOf(change.before) !== outcomeOf(change.after)) return change;
  return [...changedValues(change).keys()].some((path) => path.startsWith("data."))
    ? change
    : undefined;
}
