import { counted, jsonText } from "../diagnostics/wording.js";
import { outcomeOf } from "../explain/outcome.js";
import { ruleIndexOf, ruleLabel } from "../explain/rule-labels.js";
import type { Loaded } from "../load/load.js";
import type { Replay } from "./replay.js";
import type { Change, DiffResult } from "./types.js";

/** A diff in words, for any format to lay out. Only `headline` and titles are free of policy text. */
export interface Summary {
  headline: string;
  sections: {
    title: string;
    items: { title: string; details: [label: string, text: string][] }[];
  }[];
}

const DIRECTIONS = { loosens: "Loosens", tightens: "Tightens", changes: "Changes the outcome" };

export function summarise(
  result: DiffResult & { replay?: Replay },
  sides: Record<"before" | "after", Loaded>,
): Summary {
  const itemOf = (change: Change & { count?: number }, label = "input") => {
    const ruleOn = (side: "before" | "after"): [string, string] => [
      side,
      ruleLabel(sides[side], ruleIndexOf(sides[side], change[side])),
    ];
    const times = change.count === undefined ? "" : `, ${counted(change.count, "time")}`;
    const details = [
      [label, jsonText(change.input)] as [string, string],
      ruleOn("before"),
      ruleOn("after"),
    ];
    return { title: `${outcomeOf(change.before)} → ${outcomeOf(change.after)}${times}`, details };
  };
  const { changes, connections, rewordings, replay } = result;
  const unknown = [...result.unknown, ...(connections?.unknown ?? [])];
  const sections: Summary["sections"] = [
    ...Object.entries(DIRECTIONS).map(([direction, title]) => ({
      title,
      items: [
        ...changes
          .filter((change) => change.direction === direction)
          .map((change) => itemOf(change)),
        ...(connections?.changes ?? [])
          .filter((change) => change.direction === direction)
          .map((change) => itemOf(change, "connection")),
      ],
    })),
    {
      title: "Unknown: other changes are neither found nor ruled out",
      items: unknown.map(({ side, ruleIndex }) => ({
        title:
          ruleIndex === null
            ? "the policy as a whole"
            : `${side}: ${ruleLabel(sides[side], ruleIndex)}`,
        details: [],
      })),
    },
    {
      title: "Wording only",
      items: rewordings.map(({ before, after, fields }) => ({
        title: fields.join(", "),
        details: [
          ["before", ruleLabel(sides.before, before)],
          ["after", ruleLabel(sides.after, after)],
        ] as [string, string][],
      })),
    },
  ].filter(({ items }) => items.length > 0);
  if (replay) {
    const title = `Replay: ${replay.changed} of ${counted(replay.total, "input")} would be decided differently`;
    sections.push({ title, items: replay.changes.map((change) => itemOf(change)) });
  }
  return {
    headline: headlineOf([...changes, ...(connections?.changes ?? [])], unknown.length, replay),
    sections,
  };
}

function headlineOf(changes: Change[], unknown: number, replay: Replay | undefined): string {
  const loosening = changes.filter(({ direction }) => direction === "loosens").length;
  if (changes.length > 0)
    return `Different: ${counted(changes.length, "change")} of decision, ${loosening} of them loosening`;
  if (replay?.changed) return "Different: the replay shows changes of decision";
  return unknown > 0
    ? "Unknown: no change of decision was found, but none is ruled out"
    : "Equivalent: every input is decided as before";
}
