// What the hand-written rulebooks share.
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const needsInput = (missing_fields, invalid_fields) => ({
  status: "needs_input",
  decision: "review",
  verdict: "NEEDS_INPUT",
  action: "collect_required_input",
  reason_code: "INPUT_SCHEMA_FAILED",
  matched_rule_id: null,
  missing_fields,
  invalid_fields,
});

export const isText = (value) => typeof value === "string";

/** Names the faults, off the fast path. `tests` has one for each field, and all are required. */
export function refusal(inputs, tests) {
  const fields = Object.keys(tests);
  const isMissing = (field) => !isObject(inputs) || inputs[field] === undefined;
  return needsInput(
    fields.filter(isMissing),
    fields.filter((field) => !isMissing(field) && !tests[field](inputs[field])),
  );
}
