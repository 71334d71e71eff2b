import { isObject } from "../values.js";
import {
  restatedFields,
  type AttestedBundle,
  type RecordOutcome,
  type RestatedFields,
} from "./bundle.js";
import { checkOf, type Check, type Leaf } from "./checks.js";
import { fieldsOf, ownFields } from "./fields.js";
import { hashOf } from "./hash.js";

/** The audit form of a decision, with the hashes that Decide gives the same rulebook and inputs if it is in Decide's format. */
export interface DecisionRecord extends RecordOutcome, RestatedFields {
  missing_fields?: string[];
  invalid_fields?: string[];
  evaluation?: { matched: boolean; checks: Check[] };
  policy_id: string;
  policy_version: string;
  policy_hash: string;
  input_hash: string;
  rulebook_attestation: {
    schema_version: "rulebook_attestation_v1";
    bundle: AttestedBundle;
    bundle_hash: string;
  };
}

export interface RecordedRulebook {
  schema_version: string;
  id: string;
  version: string;
  hash: string;
  /** The tests of a rule, on the fields and the facts. */
  checksOf: (ruleId: string, values: unknown) => Check[];
}

interface RecordedDecision extends Omit<
  RecordOutcome,
  "verdict" | "application_verdict" | "data" | "facts"
> {
  data?: object | undefined;
  facts?: object | undefined;
  decision: RecordOutcome["verdict"];
  verdict: string;
  missing_fields?: string[] | undefined;
  invalid_fields?: string[] | undefined;
}

export function checksBy(leaves: Record<string, Leaf[]>): RecordedRulebook["checksOf"] {
  return (ruleId, values) =>
    Object.hasOwn(leaves, ruleId)
      ? (leaves[ruleId] ?? []).map((leaf) => checkOf(leaf, values))
      : [];
}

export async function recordOf(
  { schema_version, id, version, hash, checksOf }: RecordedRulebook,
  inputs: unknown,
  decision: RecordedDecision,
): Promise<DecisionRecord> {
  const { status, action, reason_code, matched_rule_id, missing_fields, invalid_fields } = decision;
  const { data, facts } = decision;
  const outcome: RecordOutcome = {
    status,
    verdict: decision.decision,
    application_verdict: decision.verdict,
    action,
    reason_code,
    matched_rule_id,
    ...(data && facts && { data, facts }),
  };
  const matched = matched_rule_id !== null;
  const checks = matched
    ? checksOf(matched_rule_id, facts ? { ...ownFields(fieldsOf(inputs), 1), ...facts } : inputs)
    : [];
  const engine = schema_version === "rulebook_v1" ? "decide_rulebook_v1" : schema_version;
  const input_hash = await hashOf(isObject(inputs) ? inputs : {});
  const bundle: AttestedBundle = {
    engine,
    evaluator_version: engine,
    rulebook: { schema_version, id, version, hash },
    input_hash,
    outcome,
    runtime_binding: {
      production_core: "hybrid_declarative_rulebook_with_trusted_adapters",
      binding_mode: "direct_declarative_rulebook",
      verdict_authority: "declarative_rulebook",
      customer_supplied_code: "rejected",
    },
    trusted_adapter: null,
  };
  return {
    ...outcome,
    ...(missing_fields && invalid_fields
      ? { missing_fields, invalid_fields }
      : { evaluation: { matched, checks } }),
    policy_id: id,
    policy_version: version,
    policy_hash: hash,
    input_hash,
    ...restatedFields(bundle),
    rulebook_attestation: {
      schema_version: "rulebook_attestation_v1",
      bundle,
      bundle_hash: await hashOf(bundle),
    },
  };
}
