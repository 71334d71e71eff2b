import { isDeepStrictEqual } from "node:util";
import { ownValue } from "../../../templates/values.js";
import { jsonText } from "../../diagnostics/wording.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import type { Scalar } from "../../ir/condition.js";
import { describeCondition } from "../../lower/describe-rulebook-rule.js";
import { expressionText } from "../../policy/expression.js";
import {
  leavesIn,
  placedTests,
  type Leaf,
  type Outcome,
  type Rulebook,
  type RulebookCondition,
  type RulebookRule,
  type Test,
} from "../../policy/rulebook.js";
import { valueKey } from "../../policy/value-key.js";
import { becomes, entriesApart, policyEdit, ruleEdit, type Contents } from "./edits.js";
import { schemaDifferences } from "./input-schema.js";
import { pairUp } from "./pairing.js";
import { mapTestsIn } from "./renames.js";
import { cellDifferences, namedRowsOf, type NamedRow } from "./row-edits.js";
import type { Edit } from "./types.js";

type PlacedRule = RulebookRule & { index: number; row: NamedRow | undefined };

export function rulebookEdits(before: Rulebook, after: Rulebook): Edit[] {
  const placed = (rulebook: Rulebook): PlacedRule[] => {
    const places = new Map(rulebook.rules.map((rule, index) => [rule, index]));
    const rows = rulebook.extension?.table ? namedRowsOf(rulebook.extension.table) : [];
    return inTriedOrder(rulebook).map((rule) => {
      const index = places.get(rule) as number;
      return { ...rule, index, row: rows[index] };
    });
  };
  const pairings = pairUp(placed(before), placed(after), [
    (rule) => rule.rule_id,
    (rule) => describeCondition(rule.condition),
  ]);
  // Outside a table, order follows from priorities, whose edits are named, and from ids.
  const showsMoves = pairings.some(
    ({ before: old, after: current }) =>
      old && current && (old.rule_id !== current.rule_id || (old.row ?? current.row)),
  );
  return [
    ...policyEdit("schema", schemaDifferences(before, after)),
    ...pairings.flatMap((pairing) =>
      ruleEdit(
        { ...pairing, isMoved: pairing.isMoved && showsMoves },
        contrast(pairing.before, pairing.after),
      ),
    ),
    ...policyEdit("default", outcomeDifferences(before.default_outcome, after.default_outcome)),
  ];
}

function outcomeDifferences(before: Outcome, after: Outcome): string[] {
  const keys = ["decision", "verdict", "action", "reason_code"] as const;
  const dataText = ({ data }: Outcome, key: string) =>
    ownValue(data, key) === undefined ? "missing" : valueKey(ownValue(data, key));
  return [
    ...keys.flatMap((key) => becomes(key, before[key], after[key])),
    ...Object.keys({ ...before.data, ...after.data }).flatMap((key) =>
      becomes(`data.${key}`, dataText(before, key), dataText(after, key)),
    ),
  ];
}

function contrast(before: PlacedRule | undefined, after: PlacedRule | undefined): Contents {
  if (before?.row && after?.row) {
    const ofCells = cellDifferences(before.row.cells, after.row.cells);
    return {
      differences: [...ofCells, ...outcomeDifferences(before.outcome, after.outcome)],
      entries: [],
    };
  }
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

function valueListsOf(rule: PlacedRule | undefined): Map<string, Scalar[]> {
  const lists = new Map<string, Scalar[]>();
  for (const leaf of rule && !rule.row ? leavesIn(rule.condition) : []) {
    const values = valuesOf(leaf);
    if (values) lists.set(listNameOf(leaf), values.concat(lists.get(listNameOf(leaf)) ?? []));
  }
  return lists;
}

/** A condition apart from the order of its lists, and from the entries that are named anyway. */
function withSortedLists(condition: RulebookCondition, named: Edit["entries"]): RulebookCondition {
  const skipped = new Set(named.map(({ list, value }) => `${list} ${jsonText(value)}`));
  return mapTestsIn(condition, (leaf) => {
    if ("expression" in leaf) return withoutLayout(leaf);
    const texts = valuesOf(leaf)?.map((value) => jsonText(value));
    const kept = texts?.filter((text) => !skipped.has(`${listNameOf(leaf)} ${text}`));
    return kept ? { ...leaf, value: [...new Set(kept)].sort() } : leaf;
  });
}

function withoutLayout(test: Test): Test {
  return "field" in test ? test : { field: expressionText(test.expression), operator: "exists" };
}

/** Names the tests that differ, or else the whole condition. */
function conditionDifferences(before: RulebookCondition, after: RulebookCondition): string[] {
  const [olds, currents] = [before, after].map((one) => placedTests(one).map(([test]) => test)) as [
    Test[],
    Test[],
  ];
  const shapeOf = (condition: RulebookCondition) =>
    mapTestsIn(condition, () => ({ field: "", operator: "exists" }));
  const pairs: (readonly RulebookCondition[])[] = isDeepStrictEqual(shapeOf(before), shapeOf(after))
    ? olds
        .map((leaf, at) => [leaf, currents[at] as Test] as const)
        .filter(([a, b]) => !isDeepStrictEqual(withoutLayout(a), withoutLayout(b)))
    : [[before, after]];
  return pairs.map((pair) => pair.map(describeCondition).join(" becomes "));
}
