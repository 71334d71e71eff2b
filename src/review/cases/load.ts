import { ownValue } from "../../../templates/values.js";
import type { SourcePosition } from "../../diagnostics/diagnostic.js";
import { PolicyError } from "../../diagnostics/policy-error.js";
import { Document } from "../../load/document.js";
import { checkSchema } from "../../load/schemas.js";
import { rulebooksFor } from "../../load/tables/input-table.js";
import { isTablePath } from "../../load/tables/table-files.js";
import type { Policy } from "../../policy/policy.js";
import type { Source } from "../../policy/source.js";
import type { ObjectType } from "../../policy/value-type.js";
import { decisionTypeOf, RULE_DECISION } from "./expectations.js";
import { readInvariants, type Invariant } from "./invariants.js";
import { casesInLines, isJsonLinesPath } from "./lines.js";
import { casesInTable } from "./table.js";
import { caseOf, problemsOf, type WrittenCase } from "./written.js";

export interface Case {
  name: string;
  input: object;
  isConnection: boolean;
  /** Empty if the case has no expectation yet. */
  expect: Record<string, unknown>;
  place: SourcePosition;
}

/** All that a cases file asks of a policy. */
export interface Suite {
  cases: Case[];
  invariants: Invariant[];
  minCoverage?: number | undefined;
}

/**
 * The file's extension tells its form. A CSV's columns may also be fields of an `earlier` version.
 * @throws PolicyError
 */
export function loadSuite(source: Source, policy: Policy, earlier: Policy[] = []): Suite {
  if (isTablePath(source.path))
    return {
      cases: casesInTable(source, rulebooksFor(source, [...earlier, policy])),
      invariants: [],
    };
  const decision = policy.kind === "rules" ? RULE_DECISION : decisionTypeOf(policy.rulebook);
  if (isJsonLinesPath(source.path))
    return { cases: casesInLines(source, decision), invariants: [] };

  const document = new Document(source);
  const cases = casesIn(document, source, decision);
  const { invariants, problems } = readInvariants(document, policy);
  const errors = document.report(problems).filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new PolicyError(errors, [source]);
  return {
    cases,
    invariants,
    minCoverage: ownValue(document.value, "minCoverage") as number | undefined,
  };
}

/**
 * Those of a YAML file, for rule files.
 * @throws PolicyError
 */
export function loadCases(source: Source): Case[] {
  return casesIn(new Document(source), source, RULE_DECISION);
}

function casesIn(document: Document, source: Source, decision: ObjectType): Case[] {
  const problems = checkSchema("cases", document.value ?? {});
  const written =
    problems.length === 0 ? ((ownValue(document.value, "cases") ?? []) as WrittenCase[]) : [];
  const errors = document.report([
    ...problems,
    ...written.flatMap((one, index) => problemsOf(one, decision, ["cases", index])),
  ]);
  if (errors.length > 0) throw new PolicyError(errors, [source]);
  return written.map((one, index) => caseOf(one, decision, document.placeOf(["cases", index])));
}
