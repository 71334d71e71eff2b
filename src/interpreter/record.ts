import { restatedFields } from "../../templates/rulebook/bundle.js";
import type { DecisionRecord } from "../policy/module.js";
import { once } from "../policy/once.js";
import { leavesIn, type Rulebook } from "../policy/rulebook.js";
import { holds } from "./conditions.js";
import { isRecord } from "./json.js";
import { decideByRulebook, ENGLISH, factsFor } from "./rulebook.js";

const DEEPEST_HASHED = 1000;

export async function recordByRulebook(
  rulebook: Rulebook,
  inputs: unknown,
): Promise<DecisionRecord> {
  const decision = decideByRulebook(rulebook, inputs);
  const { status, action, reason_code, matched_rule_id } = decision;
  const verdicts = { verdict: decision.decision, application_verdict: decision.verdict };
  const { data, facts } = decision.status === "ok" ? decision : {};
  const outcome = {
    status,
    ...verdicts,
    action,
    reason_code,
    matched_rule_id,
    ...(data && facts && { data, facts }),
  };
  const scope = factsFor(rulebook, inputs)?.scope ?? inputs;
  const rule = rulebook.rules.find(({ rule_id }) => rule_id === matched_rule_id);
  const checks = (rule ? leavesIn(rule.condition) : []).map((leaf) => ({
    field: leaf.field,
    operator: leaf.operator,
    passed: holds(leaf, scope),
  }));

  const { schema_version, rulebook_id: id, version } = rulebook;
  const input_hash = await hash(isRecord(inputs) ? inputs : {});
  const policy_hash = await policyHashOf(rulebook);
  const engine = rulebook.extension ? schema_version : "decide_rulebook_v1";
  const bundle = {
    engine,
    evaluator_version: engine,
    rulebook: { schema_version, id, version, hash: policy_hash },
    input_hash,
    outcome,
    runtime_binding: RUNTIME_BINDING,
    trusted_adapter: null,
  };
  const bundle_hash = await hash(bundle);
  return {
    ...outcome,
    ...(decision.status === "ok"
      ? { evaluation: { matched: rule !== undefined, checks } }
      : { missing_fields: decision.missing_fields, invalid_fields: decision.invalid_fields }),
    policy_id: id,
    policy_version: version,
    policy_hash,
    input_hash,
    ...restatedFields(bundle),
    rulebook_attestation: { schema_version: "rulebook_attestation_v1", bundle, bundle_hash },
  };
}

const policyHashOf = once((rulebook: Rulebook) => hash(rulebook.extension?.hashed ?? rulebook));

const RUNTIME_BINDING = Object.freeze({
  production_core: "hybrid_declarative_rulebook_with_trusted_adapters",
  binding_mode: "direct_declarative_rulebook",
  verdict_authority: "declarative_rulebook",
  customer_supplied_code: "rejected",
});

async function hash(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(canonical(value)));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function canonical(value: unknown, depth = 0): string {
  if (typeof value !== "object" || value === null || value instanceof Date) {
    return JSON.stringify(value ?? null);
  }
  if (depth > DEEPEST_HASHED) {
    throw new RangeError(`Cannot hash inputs that are nested over ${DEEPEST_HASHED} levels deep`);
  }
  if (Array.isArray(value)) return `[${value.map((item) => canonical(item, depth + 1)).join(",")}]`;
  const members = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => ENGLISH.compare(a, b))
    .map(([key, item]) => `${JSON.stringify(key)}:${canonical(item, depth + 1)}`);
  return `{${members.join(",")}}`;
}
