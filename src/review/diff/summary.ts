import { counted, jsonText } from "../../diagnostics/wording.js";
import { outcomeOf, type AnyDecision } from "../explain/outcome.js";
import { ruleIndexOf, ruleLabel } from "../explain/rule-labels.js";
import { valueText } from "../explain/value-text.js";
import type { Loaded } from "../../load/load.js";
import { changedValues, DIRECTIONS, needsInput } from "./changes.js";
import { editDetails, editTitle, type Detail } from "./edit-words.js";
import { SIDES } from "./edits.js";
import { grouped, type Group } from "./groups.js";
import type { Replay } from "./replay.js";
import type { Change, DiffResult, Edit, Side, Unknown } from "./types.js";
import { allOf, valueWords } from "./words.js";

/** A diff in words, for any format to lay out. Only `headline` and the sections' titles are free of policy text. */
export interface Summary {
  headline: string;
  sections: { title: string; items: Item[] }[];
}

export interface Item {
  title: string;
  details: Detail[];
}

type Sides = Record<Side, Loaded>;
type Example = Change & { label: "input" | "connection" };

/** In the order in which they are shown. */
export const SECTION_TITLES = {
  loosens: "Loosens",
  tightens: "Tightens",
  changes: "Changes the outcome",
  unknown: "Unknown: other changes are neither found nor ruled out",
  version: "The version is unchanged",
  edits: "Other edits",
  wording: "Wording only",
  replay: "Replay",
};

const REASONS: Record<Unknown["reason"], string> = {
  budget: "the analysis ran out of budget",
  "no-example": "an input that would differ could be neither built nor ruled out",
  options: "the two sides are read under different options",
};

export function summarise(result: DiffResult & { replay?: Replay }, sides: Sides): Summary {
  const { edits, connections, rewordings, replay, unchangedVersion } = result;
  const examples = [
    ...result.changes.map((change): Example => ({ ...change, label: "input" })),
    ...(connections?.changes ?? []).map((change): Example => ({ ...change, label: "connection" })),
  ];
  const rows = grouped(examples, (one) =>
    JSON.stringify([
      one.edit,
      one.region,
      one.fact,
      ...SIDES.map((side) => shortOutcome(one[side])),
    ]),
  );
  const unknown = grouped([...result.unknown, ...(connections?.unknown ?? [])], (one) =>
    JSON.stringify(unknownItem(one, sides)),
  ).map(([one]) => one);
  const causes = new Set(examples.map(({ edit }) => edits[edit ?? -1]));

  const sections: Summary["sections"] = [
    ...DIRECTIONS.map((direction) => ({
      title: SECTION_TITLES[direction],
      items: grouped(
        rows.filter(([first]) => first.direction === direction),
        ([first]) => first.edit,
      ).map((own) => causeItem(edits[own[0][0].edit ?? -1], own, sides)),
    })),
    {
      title: SECTION_TITLES.unknown,
      items: unknown.map((one) => unknownItem(one, sides)),
    },
    {
      title: SECTION_TITLES.version,
      items: unchangedVersion === undefined ? [] : [versionItem(unchangedVersion)],
    },
    {
      title: SECTION_TITLES.edits,
      items: edits.filter((edit) => !causes.has(edit)).map((edit) => causeItem(edit, [], sides)),
    },
    {
      title: SECTION_TITLES.wording,
      items: rewordings.map((one) => ({
        title: one.fields.join(", "),
        details: SIDES.map((side): Detail => [side, ruleLabel(sides[side], one[side])]),
      })),
    },
    { title: SECTION_TITLES.replay, items: replay ? replayItems(replay, sides) : [] },
  ].filter(({ items }) => items.length > 0);

  const headline = [
    verdictWords(
      rows.map(([first]) => first),
      unknown,
      replay,
    ),
    ...(unknown.length > 0 ? [unknownWords(unknown)] : []),
    ...(unchangedVersion === undefined ? [] : ["the version is unchanged"]),
  ];
  return { headline: headline.join("; "), sections };
}

function shortOutcome(decision: AnyDecision): string {
  return "status" in decision && !needsInput(decision) ? decision.decision : outcomeOf(decision);
}

/** A rulebook's whole outcome is spelled out only where its yes, no or review stays. */
function transition(change: Change): string {
  const { before, after, fact } = change;
  const isKept = outcomeOf(before) === outcomeOf(after);
  const wordsOf = shortOutcome(before) === shortOutcome(after) ? outcomeOf : shortOutcome;
  const step = `${wordsOf(before)} → ${wordsOf(after)}`;
  if (fact !== undefined) return `another facts.${fact}${isKept ? "" : `, which can mean ${step}`}`;
  if (isKept)
    return `still ${shortOutcome(after)}, with another ${allOf([...changedValues(change).keys()])}`;
  return step;
}

function valueDetails(change: Change): Detail[] {
  return [...changedValues(change)].map(([path, { before, after }]) => [
    "value",
    `${path} was ${valueText(before)} and is ${valueText(after)}`,
  ]);
}

/** Each row is one region and one transition, shown by its first call and its first connection. */
function causeItem(edit: Edit | undefined, rows: Group<Example>[], sides: Sides): Item {
  const changes = rows.flatMap((row): Detail[] => {
    const [first] = row;
    const isOfFactsAlone = edit?.fact && outcomeOf(first.before) === outcomeOf(first.after);
    const rivals = (isOfFactsAlone ? [] : SIDES).flatMap((side): Detail[] => {
      const index = ruleIndexOf(sides[side], first[side]);
      return index === null || (index === edit?.[side] && !edit.pack)
        ? []
        : [[side, ruleLabel(sides[side], index)]];
    });
    return [
      ["change", `${first.region ?? "some inputs"}: ${transition(first)}`],
      ...grouped(row, ({ label }) => label).map(([{ label, input }]): Detail => [
        label,
        jsonText(input),
      ]),
      ...valueDetails(first),
      ...rivals,
    ];
  });
  if (!edit) return { title: "Several edits together", details: changes };
  return {
    title: editTitle(edit, sides),
    details: [...editDetails(edit, sides.after), ...changes],
  };
}

function unknownItem({ side, ruleIndex, reason, fact }: Unknown, sides: Sides): Item {
  return {
    title:
      ruleIndex === null
        ? fact === undefined
          ? "the policy as a whole"
          : `the fact ${fact}`
        : `${side}: ${ruleLabel(sides[side], ruleIndex)}`,
    details: [["why", REASONS[reason]]],
  };
}

function versionItem(version: string): Item {
  return {
    title: `version is still ${valueWords(version)}`,
    details: [["note", "records of the old and the new rules will have the same policy_version"]],
  };
}

export function replayItems(
  { total, fitting, changed, changes, misfits }: Replay,
  sides: Sides,
): Item[] {
  const count: Item = {
    title:
      fitting === 0
        ? "No line fits this policy"
        : `${changed} of ${counted(total, "input")} would be decided differently`,
    details: misfits.map(({ cause, place, count }): Detail => [
      "unfit",
      `${counted(count, "line")}, first ${place}: ${cause}`,
    ]),
  };
  const items = changes.map((change): Item => ({
    title: `${transition(change)}, ${counted(change.count, "time")}`,
    details: [
      ["first", change.place],
      ["input", jsonText(change.input)],
      ...valueDetails(change),
      ...SIDES.map((side): Detail => [
        side,
        ruleLabel(sides[side], ruleIndexOf(sides[side], change[side])),
      ]),
    ],
  }));
  return [count, ...items];
}

function verdictWords(changes: Change[], unknown: Unknown[], replay: Replay | undefined): string {
  const loosening = changes.filter(({ direction }) => direction === "loosens").length;
  if (changes.length > 0)
    return `Different: ${counted(changes.length, "change")} of decision, ${loosening} of them loosening`;
  if (replay?.changed) return "Different: the replay shows changes of decision";
  return unknown.length > 0
    ? "Unknown: no change of decision was found"
    : "Equivalent: every input is decided as before";
}

export function unknownWords(unknown: Unknown[]): string {
  const facts = unknown.filter(({ fact }) => fact !== undefined).length;
  const isWhole = unknown.filter(({ ruleIndex }) => ruleIndex === null).length > facts;
  const counts = Object.entries({ rule: unknown.length - facts, fact: facts }).flatMap(
    ([noun, count]) => (count > 0 ? counted(count, noun) : []),
  );
  const what = isWhole ? "the policy as a whole" : allOf(counts);
  const reasons = new Set(unknown.map(({ reason }) => REASONS[reason]));
  return `more is unknown for ${what}, because ${allOf([...reasons])}`;
}
