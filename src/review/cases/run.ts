import { isDeepStrictEqual } from "node:util";
import { isObject, ownValue } from "../../../templates/values.js";
import type { AnyDecision } from "../explain/outcome.js";
import type { PolicyModule } from "../../policy/module.js";
import type { Case } from "./load.js";

export interface Result extends Case {
  decision: AnyDecision;
  /** What `expect` would have to be. */
  actual: Record<string, unknown>;
  passed: boolean;
}

export function runCases(cases: Case[], module: PolicyModule): Result[] {
  return cases.map((one) => {
    const decide =
      one.isConnection && "decideConnection" in module ? module.decideConnection : module.decide;
    const decision = decide(one.input as never);
    const actual = expectationOf(decision, one.expect);
    return { ...one, decision, actual, passed: isDeepStrictEqual(actual, one.expect) };
  });
}

/** The parts of a decision that `expect` names or, if it names none, the usual ones. `null` is a missing one. */
export function expectationOf(decision: AnyDecision, expect: Case["expect"] = {}): Case["expect"] {
  // As a file would hold it: with no `undefined`, and no `-0`.
  const plain: unknown = JSON.parse(JSON.stringify(decision));
  const named = Object.keys(expect).length > 0 ? expect : usualParts(decision);
  return mapValues(named, (key, wanted) =>
    key === "data" || key === "facts"
      ? partsOf(ownValue(plain, key), wanted)
      : (ownValue(plain, key) ?? null),
  );
}

/** There is no `ruleIndex`, which a new rule higher up would change, and no fact that is a list. */
function usualParts(decision: AnyDecision): Case["expect"] {
  const naming = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, true]));
  if (!("status" in decision)) return naming("action", "reason");
  const { data = {}, facts = {} } = decision.status === "ok" ? decision : {};
  const shown = Object.keys(facts).filter((name) => !Array.isArray(facts[name]));
  return {
    ...naming("decision", "verdict", "action", "reason_code", "matched_rule_id"),
    ...(Object.keys(data).length > 0 && naming("data")),
    ...(shown.length > 0 && { facts: naming(...shown) }),
  };
}

function partsOf(value: unknown, wanted: unknown): unknown {
  // A table's empty cell gives the empty text, and a case's empty cell must meet that.
  if (value === "" && wanted === null) return null;
  const namesParts = isObject(wanted) && Object.keys(wanted).length > 0;
  if (!namesParts || (value !== undefined && !isObject(value))) return value ?? null;
  return mapValues(wanted, (key, inner) => partsOf(ownValue(value, key), inner));
}

function mapValues(
  object: object,
  change: (key: string, value: unknown) => unknown,
): Case["expect"] {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(key, value)]),
  );
}
