import { counted, MOST_IN_REGION } from "../../diagnostics/wording.js";
import { ruleLabel } from "../explain/rule-labels.js";
import type { Loaded } from "../../load/load.js";
import { tableOfFact } from "./fact-edits.js";
import { grouped } from "./groups.js";
import type { Edit, Entry, Side } from "./types.js";
import { patternWords, valueWords } from "./words.js";

export type Detail = [label: string, text: string];

const TITLES: Record<Edit["kind"], string> = {
  added: "Added",
  removed: "Removed",
  edited: "Edited",
  moved: "Moved",
  schema: "Edited input_schema",
  default: "Edited default_outcome",
  renamed: "Renamed field",
  options: "Other options",
};

const ENTRY_LABELS: Record<Entry["effect"], string> = {
  alters: "edit",
  unknown: "edit",
  none: "idle",
};

export function editTitle(
  { kind, before, after, pack, fact }: Edit,
  sides: Record<Side, Loaded>,
): string {
  if (pack) return `${TITLES[kind]} the pack ${pack.name} (${counted(pack.rules.length, "rule")})`;
  if (fact) return `${TITLES[kind]} ${factLabel(fact, sides)}`;
  if (after !== null) return `${TITLES[kind]} ${ruleLabel(sides.after, after)}`;
  return before === null ? TITLES[kind] : `${TITLES[kind]} ${ruleLabel(sides.before, before)}`;
}

function factLabel({ name, row }: NonNullable<Edit["fact"]>, sides: Record<Side, Loaded>): string {
  const side = row?.after === null ? "before" : "after";
  const { policy } = sides[side];
  const table = policy.kind === "rulebook" ? tableOfFact(policy.rulebook, name) : undefined;
  const line = table?.rows[row?.[side] ?? -1]?.line;
  return table && line !== undefined
    ? `${table.path}:${line}, a row of ${name}`
    : `the fact ${name}`;
}

/** Names every entry, apart from those of a whole new or lost rule that its regions name anyway. */
export function editDetails({ kind, differences, entries }: Edit, { policy }: Loaded): Detail[] {
  const isInRegions = kind !== "edited" && entries.length <= MOST_IN_REGION;
  const named = isInRegions ? entries.filter(({ effect }) => effect === "none") : entries;
  const wordsOf = ({ value }: Entry) =>
    policy.kind === "rules" ? patternWords(String(value)) : valueWords(value);
  const lines = grouped(
    named,
    ({ list, side, effect }) => `${ENTRY_LABELS[effect]} ${side} ${list}`,
  ).map((group): Detail => {
    const [{ list, side, effect }] = group;
    return [
      ENTRY_LABELS[effect],
      `${list} ${side === "after" ? "gains" : "loses"} ${group.map(wordsOf).join(", ")}`,
    ];
  });
  return [
    ...differences.map((text): Detail => ["edit", text]),
    ...lines.filter(([label]) => label === "edit"),
    ...lines
      .filter(([label]) => label !== "edit")
      .map(([label, text]): Detail => [label, `${text}, which alters no decision`]),
  ];
}
