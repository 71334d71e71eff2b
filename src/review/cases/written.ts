// A case as YAML and JSON Lines write it.
import { inputFault } from "../../../templates/rules/input-fault.js";
import type { SourcePosition } from "../../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import type { ObjectType } from "../../policy/value-type.js";
import { RULE_DECISION, unknownKeys } from "./expectations.js";
import type { Case } from "./load.js";
import type { Result } from "./run.js";

export interface WrittenCase {
  name: string;
  input?: object;
  connection?: object;
  expect?: string | Record<string, unknown> | null;
}

/** `decision` is the type of the policy's decisions. */
export function caseOf(
  { name, input, connection, expect }: WrittenCase,
  decision: ObjectType,
  place: SourcePosition,
): Case {
  const [main = ""] = Object.keys(decision.fields);
  return {
    name,
    input: connection ?? input ?? {},
    isConnection: connection !== undefined,
    expect: typeof expect === "string" ? { [main]: expect } : (expect ?? {}),
    place,
  };
}

/** For a case that has passed the schema. */
export function problemsOf(
  { input, connection, expect }: WrittenCase,
  decision: ObjectType,
  at: ValuePath,
): Problem[] {
  const isOfRules = decision === RULE_DECISION;
  const problems = unknownKeys(expect, decision, [...at, "expect"]);
  let fault = isOfRules
    ? inputFault(connection ?? input, connection ? "connection" : "call")
    : undefined;
  if (connection && (input || !isOfRules))
    fault = "`connection` is for rule files, in place of `input`";
  const place = [...at, connection ? "connection" : "input"];
  return fault ? [...problems, { code: "invalid-value", message: fault, at: place }] : problems;
}

export function mended(written: Partial<WrittenCase>, { passed, actual }: Result): object {
  if (passed) return written;
  return {
    ...written,
    expect: typeof written.expect === "string" ? Object.values(actual)[0] : actual,
  };
}
