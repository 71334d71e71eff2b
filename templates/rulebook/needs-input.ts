/** The inputs do not meet `input_schema`, so no rule was tried. */
export interface NeedsInput {
  status: "needs_input";
  decision: "review";
  verdict: "NEEDS_INPUT";
  action: "collect_required_input";
  reason_code: "INPUT_SCHEMA_FAILED";
  matched_rule_id: null;
  missing_fields: string[];
  invalid_fields: string[];
}

export function needsInput(missing: (string | false)[], invalid: (string | false)[]): NeedsInput {
  return {
    status: "needs_input",
    decision: "review",
    verdict: "NEEDS_INPUT",
    action: "collect_required_input",
    reason_code: "INPUT_SCHEMA_FAILED",
    matched_rule_id: null,
    missing_fields: missing.filter((field) => field !== false),
    invalid_fields: invalid.filter((field) => field !== false),
  };
}
