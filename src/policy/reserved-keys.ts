/** Keys that belong to Decide's own answers. A request may not bring them in as facts. */
export const RESERVED_KEYS: ReadonlySet<string> = new Set(
  `runtime_binding trusted_adapter adapter_facts rulebook_attestation rulebook_contract
  decision_contract input_hash decision_id record_hash receipt_hash verify_url replay_url engine
  evaluator_version verdict application_verdict action reason_code matched_rule_id`.split(/\s+/),
);
