import { isDeepStrictEqual } from "node:util";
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
    const actual = expectationOf(decision, Object.keys(one.expect));
    return { ...one, decision, actual, passed: isDeepStrictEqual(actual, one.expect) };
  });
}

/** By default it has no `ruleIndex`, which a new rule higher up would change. */
export function expectationOf(decision: AnyDecision, keys: string[] = []): Record<string, unknown> {
  const usual =
    "status" in decision
      ? ["decision", "verdict", "action", "reason_code", "matched_rule_id"]
      : ["action", "reason"];
  const fields: Record<string, unknown> = { ...decision };
  return Object.fromEntries(
    (keys.length > 0 ? keys : usual).map((key) => [key, structuredClone(fields[key] ?? null)]),
  );
}
