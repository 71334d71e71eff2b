import { isObject, ownValue } from "../../../templates/values.js";
import type { InputKind } from "../../analysis/inputs.js";
import { severityOf } from "../../analysis/severity.js";
import { outcomeOf, type AnyDecision } from "../explain/outcome.js";
import { deciderOf } from "../../interpreter/interpreter.js";
import type { Policy } from "../../policy/policy.js";
import { valueKey } from "../../policy/value-key.js";
import type { Change, Side } from "./types.js";

/** Equal for changes between the same two rules and outcomes, of which one example is enough. */
export function winnersOf(change: Change): string {
  const winnerOf = (decision: AnyDecision) =>
    `${outcomeOf(decision)} ${"status" in decision ? decision.matched_rule_id : decision.ruleIndex}`;
  return JSON.stringify([
    winnerOf(change.before),
    winnerOf(change.after),
    ...changedValues(change).keys(),
  ]);
}

type Decisions = Pick<Change, Side>;

/** By path, such as `facts.fee`, the old and the new value of what differs in two `ok` decisions. */
export function changedValues({ before, after }: Decisions): Map<string, Record<Side, unknown>> {
  const changed = new Map<string, Record<Side, unknown>>();
  const compare = (path: string, old: unknown, current: unknown) => {
    if (valueKey(old) === valueKey(current)) return;
    if (!isObject(old) || !isObject(current)) changed.set(path, { before: old, after: current });
    else {
      for (const key of Object.keys({ ...old, ...current }))
        compare(`${path}.${key}`, ownValue(old, key), ownValue(current, key));
    }
  };
  if (needsInput(before) || needsInput(after)) return changed;
  for (const key of ["data", "facts"])
    compare(key, ownValue(before, key) ?? {}, ownValue(after, key) ?? {});
  return changed;
}

/** Asks the interpreter how both policies decide an input, and gives the change if there is one. */
export function changeFinder(
  old: Policy,
  current: Policy,
  kind: InputKind,
): (input: object) => Change | undefined {
  const [decideBefore, decideAfter] = [
    deciderOf(old, kind === "connection"),
    deciderOf(current, kind === "connection"),
  ];
  return (input) => {
    const [before, after] = [decideBefore(input), decideAfter(input)];
    if (outcomeOf(before) === outcomeOf(after) && changedValues({ before, after }).size === 0)
      return undefined;
    return { input, before, after, direction: directionOf(before, after) };
  };
}

export const needsInput = (decision: AnyDecision): boolean =>
  "status" in decision && decision.status === "needs_input";

/** `needs_input` grants nothing, so it is no milder than a `no`, though its decision is `review`. */
function directionOf(before: AnyDecision, after: AnyDecision): Change["direction"] {
  const rise = severityOf(after) - severityOf(before);
  return rise < 0 && !needsInput(after) ? "loosens" : rise > 0 ? "tightens" : "changes";
}

export const DIRECTIONS = ["loosens", "tightens", "changes"] as const;

export function inReviewOrder<C extends Change>(changes: C[]): C[] {
  const rank = ({ direction }: Change) => DIRECTIONS.indexOf(direction);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}
