import { isDeepStrictEqual } from "node:util";
import { jsonText } from "../../diagnostics/wording.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import type { Scalar } from "../../ir/condition.js";
import { describeCondition } from "../../lower/describe-rulebook-rule.js";
import {
  leavesIn,
  type Leaf,
  type Outcome,
  type Rulebook,
  type RulebookCondition,
  type RulebookRule,
} from "../../policy/rulebook.js";
import { becomes, entriesApart, policyEdit, ruleEdit, type Contents } from "./edits.js";
import { isRequired, schemaFields, typeOf } from "./input-schema.js";
import { pairUp } from "./pairing.js";
import { mapLeavesIn } from "./renames.js";
import type { Edit } from "./types.js";

export function rulebookEdits(before: Rulebook, after: Rulebook): Edit[] {
  const placed = (rulebook: Rulebook) =>
    inTriedOrder(rulebook).map((rule) => ({ ...rule, index: rulebook.rules.indexOf(rule) }));
  const pairings = pairUp(placed(before), placed(after), [
    (rule) => rule.rule_id,
    (rule) => jsonText(rule.condition),
  ]);
  // Order follows from priorities, whose edits are named, and from ids.
  const hasNewIds = pairings.some(
    (one) => one.before && one.after && one.before.rule_id !== one.after.rule_id,
  );
  return [
    ...policyEdit("schema", schemaDifferences(before, after)),
    ...pairings.flatMap((pairing) =>
      ruleEdit(
        { ...pairing, isMoved: pairing.isMoved && hasNewIds },
        contrast(pairing.before, pairing.after),
      ),
    ),
    ...policyEdit("default", outcomeDifferences(before.default_outcome, after.default_outcome)),
  ];
}

function schemaDifferences(before: Rulebook, after: Rulebook): string[] {
  const demandOn = (rulebook: Rulebook, field: string) => {
    const type = typeOf(rulebook, field);
    return `${isRequired(rulebook, field) ? "required" : "optional"}${type ? ` (${type})` : ""}`;
  };
  const fields = [before, after].flatMap(schemaFields);
  return [...new Set(fields)].flatMap((field) =>
    becomes(field, demandOn(before, field), demandOn(after, field)),
  );
}

function outcomeDifferences(before: Outcome, after: Outcome): string[] {
  const keys = ["decision", "verdict", "action", "reason_code"] as const;
  return keys.flatMap((key) => becomes(key, before[key], after[key]));
}

function contrast(before: RulebookRule | undefined, after: RulebookRule | undefined): Contents {
  const [olds, currents] = [valueListsOf(before), valueListsOf(after)];
  const entries = [...new Set([...olds.keys(), ...currents.keys()])].flatMap((list) =>
    entriesApart(list, { before: olds.get(list) ?? [], after: currents.get(list) ?? [] }),
  );
  if (!before || !after) return { differences: [], entries };
  const isSame = isDeepStrictEqual(
    ...([before, after].map(({ condition }) => withSortedLists(condition, entries)) as [
      unknown,
      unknown,
    ]),
  );
  return {
    differences: [
      ...outcomeDifferences(before.outcome, after.outcome),
      ...becomes("priority", before.priority ?? 0, after.priority ?? 0),
      ...(isSame ? [] : conditionDifferences(before.condition, after.condition)),
    ],
    entries,
  };
}

const listNameOf = ({ field, operator }: Leaf) => `${field} ${operator}`;

/** A list or an object in a list is the same as nothing, and is left out. */
function valuesOf({ operator, value }: Leaf): Scalar[] | undefined {
  if ((operator !== "in" && operator !== "not_in") || !Array.isArray(value)) return undefined;
  return value.filter((item) => item === null || typeof item !== "object");
}

function valueListsOf(rule: RulebookRule | undefined): Map<string, Scalar[]> {
  const lists = new Map<string, Scalar[]>();
  for (const leaf of rule ? leavesIn(rule.condition) : []) {
    const values = valuesOf(leaf);
    if (values) lists.set(listNameOf(leaf), values.concat(lists.get(listNameOf(leaf)) ?? []));
  }
  return lists;
}

/** A condition apart from the order of its lists, and from the entries that are named anyway. */
function withSortedLists(condition: RulebookCondition, named: Edit["entries"]): RulebookCondition {
  const skipped = new Set(named.map(({ list, value }) => `${list} ${jsonText(value)}`));
  return mapLeavesIn(condition, (leaf) => {
    const texts = valuesOf(leaf)?.map((value) => jsonText(value));
    const kept = texts?.filter((text) => !skipped.has(`${listNameOf(leaf)} ${text}`));
    return kept ? { ...leaf, value: [...new Set(kept)].sort() } : leaf;
  });
}

/** Names the leaves that differ, or else the whole condition. */
function conditionDifferences(before: RulebookCondition, after: RulebookCondition): string[] {
  const [olds, currents] = [leavesIn(before), leavesIn(after)];
  const shapeOf = (condition: RulebookCondition) =>
    mapLeavesIn(condition, () => ({ field: "", operator: "exists" }));
  const pairs: RulebookCondition[][] = isDeepStrictEqual(shapeOf(before), shapeOf(after))
    ? olds
        .map((leaf, at) => [leaf, currents[at] as Leaf])
        .filter(([a, b]) => !isDeepStrictEqual(a, b))
    : [[before, after]];
  return pairs.map((pair) => pair.map(describeCondition).join(" becomes "));
}
