import { boxClaim, Boxes, OTHER, type Box } from "../../analysis/boxes.js";
import type { Clause } from "../../analysis/clauses.js";
import { leavesOf } from "../../analysis/formula.js";
import type { Solver } from "../../analysis/solver.js";
import { oneOf } from "../../diagnostics/wording.js";
import { isOfType } from "../../interpreter/input-schema.js";
import type { Fact } from "../../ir/fact.js";
import { all, not } from "../../ir/logic.js";
import { valueTypeOf } from "../../policy/declared.js";
import type { Rulebook } from "../../policy/rulebook.js";
import { admits, isOnly, isOptional, membersOf, type ValueType } from "../../policy/value-type.js";
import { boxesWords } from "./box-words.js";
import type { DecisionLists } from "./decision-lists.js";
import { opposite, SIDES } from "./edits.js";
import { isRequired, refusalWords, typeOf } from "./input-schema.js";
import type { Change, Side } from "./types.js";

const MOST_BOXES = 4;
/** To say what more rows than these leave over would take as many words as they have. */
const MOST_ROWS_ABOVE = 200;

type Rulebooks = Record<Side, Rulebook>;

/** In words, the inputs that have the same old and new winner as a change. */
export function factRegion(
  rulebooks: Rulebooks,
  change: Change,
  winners: Record<Side, Clause>,
  lists: DecisionLists,
  solver: Solver,
): string {
  const refusing = SIDES.find((side) => winners[side].answer === "needs_input");
  if (refusing) {
    if (winners[refusing] === lists.sides[refusing][0])
      return refusalWords(rulebooks[refusing], rulebooks[opposite(refusing)]);
    const { invalid_fields: names } = change[refusing] as { invalid_fields: string[] };
    return `${oneOf(names)} meets a number that is not finite`;
  }
  const above = (side: Side) => lists.above(side, winners[side], winners[opposite(side)]);
  const isCrowded = SIDES.flatMap(above).filter(({ cells }) => cells).length > MOST_ROWS_ABOVE;
  const passed = {
    before: isCrowded ? [] : above("before"),
    after: isCrowded ? [] : above("after"),
  };
  const { boxes, isWhole } = boxesOf(rulebooks, change.input, winners, passed, solver);
  const words = boxesWords(
    boxes,
    namer((side) => [winners[side], ...passed[side]]),
  );
  if (isCrowded) return `${words}, unless an earlier row takes it`;
  return isWhole ? words : `${words}, and perhaps other inputs`;
}

/** Every input in a box that neither side refuses has these winners. If `isWhole`, no other has. */
export function boxesOf(
  rulebooks: Rulebooks,
  example: object,
  winners: Record<Side, Clause>,
  { before, after }: Record<Side, Clause[]>,
  solver: Solver,
): { boxes: Box[]; isWhole: boolean } {
  const holding = [winners.after, winners.before];
  const above = [...before, ...after];
  const passed = above.filter(({ ruleIndex }) => ruleIndex !== null);
  const space = new Boxes(
    all([
      ...holding.map(({ condition }) => condition),
      ...passed.map(({ condition }) => not(condition)),
    ]),
    (fact, values) => SIDES.reduce((left, side) => possible(rulebooks[side], fact, left), values),
  );
  const boxes = [space.around(example)];
  for (;;) {
    const next = solver.solve("facts", holding, [...above, ...boxes.map(boxClaim)]);
    if (next.kind !== "input" || boxes.length === MOST_BOXES)
      return { boxes, isWhole: next.kind === "none" };
    boxes.push(space.around(next.input));
  }
}

function possible(rulebook: Rulebook, fact: Fact, values: unknown[]): unknown[] {
  const field = "key" in fact ? fact.key : "";
  const valueType = fact.name === "free" ? fact.type : valueTypeOf(rulebook, field);
  if (valueType) return ofType(valueType, values);
  const type = typeOf(rulebook, field);
  return values.filter((value) => {
    if (value === undefined) return !isRequired(rulebook, field);
    if (type === undefined) return true;
    return value === OTHER ? ["string", "array", "object"].includes(type) : isOfType(value, type);
  });
}

function ofType(type: ValueType, values: unknown[]): unknown[] {
  const members = membersOf(type);
  const choices = members.flatMap((one) => (one.kind === "literal" ? one.value : []));
  const isOpen = members.some(({ kind }) => ["string", "list", "unknown"].includes(kind));
  const others = isOnly(type, "object", "undefined") ? [{}] : isOpen ? [OTHER] : choices;
  return values.flatMap((value) => {
    if (value === OTHER) return others;
    return (value === undefined ? isOptional(type) : admits(type, value)) ? [value] : [];
  });
}

/** A value that the two sides work out in different ways is named with its side. */
function namer(clausesOn: (side: Side) => Clause[]): (fact: Fact) => string {
  const freeOn = (side: Side) =>
    clausesOn(side)
      .flatMap(({ condition }) => leavesOf(condition))
      .flatMap((leaf) => (leaf.kind === "some" && leaf.fact.name === "free" ? leaf.fact : []));
  const [olds, currents] = [freeOn("before"), freeOn("after")];
  return (fact) => {
    if (fact.name !== "free") return "key" in fact ? fact.key : fact.name;
    const { key, words } = fact;
    if (![...olds, ...currents].some((one) => one.words === words && one.key !== key)) return words;
    return `${olds.some((one) => one.key === key) ? "the old" : "the new"} ${words}`;
  };
}
