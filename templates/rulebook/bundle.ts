/** An outcome under Decide's names: `verdict` is the outcome's `decision`. */
export interface RecordOutcome {
  status: "ok" | "needs_input";
  verdict: "yes" | "no" | "review";
  application_verdict: string;
  action: string;
  reason_code: string;
  matched_rule_id: string | null;
  /** These two come with an extended rulebook's `ok`. */
  data?: object;
  facts?: object;
}

/** What a record's `bundle_hash` covers. */
export interface AttestedBundle {
  engine: string;
  evaluator_version: string;
  rulebook: { schema_version: string; id: string; version: string; hash: string };
  input_hash: string;
  outcome: RecordOutcome;
  runtime_binding: {
    production_core: string;
    binding_mode: string;
    verdict_authority: string;
    customer_supplied_code: string;
  };
  trusted_adapter: null;
}

/** The fields of a record that say again what its bundle does, under Decide's other names. */
export interface RestatedFields extends Pick<
  AttestedBundle,
  "engine" | "evaluator_version" | "rulebook" | "runtime_binding"
> {
  /** Only for Decide's own format. */
  rulebook_contract?: {
    schema_version: string;
    schema_url: string;
    schema_hash: string;
    evaluator_version: string;
  };
  source_hash: string;
  evidence: string[];
  /** Short for `verdict`, where the status is `ok`. */
  c?: RecordOutcome["verdict"];
  /** Short for `application_verdict`, where the status is `ok`. */
  v?: string;
}

export function restatedFields(bundle: AttestedBundle): RestatedFields {
  const { engine, evaluator_version, rulebook, runtime_binding, outcome } = bundle;
  return {
    engine,
    evaluator_version,
    rulebook: { ...rulebook },
    // The schema's address and hash are those in Decide's runtime manifest.
    ...(rulebook.schema_version === "rulebook_v1" && {
      rulebook_contract: {
        schema_version: rulebook.schema_version,
        schema_url: "https://api.decide.fyi/schemas/rulebook-v1.schema.json",
        schema_hash: "bbf6d40dc8318e4943c6a3955d1ee10c64b63e8a6fdfd53ce33a498d826dfa5c",
        evaluator_version,
      },
    }),
    runtime_binding: { ...runtime_binding },
    source_hash: rulebook.hash,
    evidence: [outcome.reason_code],
    ...(outcome.status === "ok" && { c: outcome.verdict, v: outcome.application_verdict }),
  };
}
