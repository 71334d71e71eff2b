import { boxClaim, Boxes, OTHER, type Box } from "../../analysis/boxes.js";
import type { Clause } from "../../analysis/clauses.js";
import type { Solver } from "../../analysis/solver.js";
import { isOfType } from "../../interpreter/input-schema.js";
import { all, not } from "../../ir/logic.js";
import type { Rulebook } from "../../policy/rulebook.js";
import { boxesWords } from "./box-words.js";
import { needsInput } from "./changes.js";
import type { DecisionLists } from "./decision-lists.js";
import { opposite, SIDES } from "./edits.js";
import { isRequired, typeOf } from "./input-schema.js";
import type { Change, Side } from "./types.js";

const MOST_BOXES = 4;

type Rulebooks = Record<Side, Rulebook>;

/** In words, the inputs that have the same old and new winner as a change. */
export function factRegion(
  rulebooks: Rulebooks,
  change: Change,
  winners: Record<Side, Clause>,
  lists: DecisionLists,
  solver: Solver,
): string {
  const refusing = SIDES.find((side) => needsInput(change[side]));
  if (refusing) return refusalWords(rulebooks[refusing], rulebooks[opposite(refusing)]);
  const { boxes, isWhole } = boxesOf(rulebooks, change.input, winners, lists, solver);
  return boxesWords(boxes) + (isWhole ? "" : ", and perhaps other inputs");
}

/** Every input in a box that passes both schemas has these winners. If `isWhole`, no other has. */
export function boxesOf(
  rulebooks: Rulebooks,
  example: object,
  winners: Record<Side, Clause>,
  lists: DecisionLists,
  solver: Solver,
): { boxes: Box[]; isWhole: boolean } {
  const holding = [winners.after, winners.before];
  const above = SIDES.flatMap((side) => lists.above(side, winners[side]));
  const passed = above.filter(({ ruleIndex }) => ruleIndex !== null);
  const space = new Boxes(
    all([
      ...holding.map(({ condition }) => condition),
      ...passed.map(({ condition }) => not(condition)),
    ]),
    (field, value) => SIDES.every((side) => admits(rulebooks[side], field, value)),
  );
  const boxes = [space.around(example)];
  for (;;) {
    const next = solver.solve("facts", holding, [...above, ...boxes.map(boxClaim)]);
    if (next.kind !== "input" || boxes.length === MOST_BOXES)
      return { boxes, isWhole: next.kind === "none" };
    boxes.push(space.around(next.input));
  }
}

function admits(rulebook: Rulebook, field: string, value: unknown): boolean {
  if (value === undefined) return !isRequired(rulebook, field);
  const type = typeOf(rulebook, field);
  if (type === undefined) return true;
  return value === OTHER ? ["string", "array", "object"].includes(type) : isOfType(value, type);
}

/** What one schema refuses and the other does not ask for. */
function refusalWords(strict: Rulebook, lax: Rulebook): string {
  const { required = [], properties = {} } = strict.input_schema ?? {};
  return [
    ...required.filter((field) => !isRequired(lax, field)).map((field) => `${field} is missing`),
    ...Object.entries(properties)
      .filter(([field, { type }]) => typeOf(lax, field) !== type)
      .map(([field, { type }]) => `${field} is not of type ${type}`),
  ].join(", or ");
}
