// A small extended rulebook in YAML, for tests of places in its text and of the files around it.
import { expect } from "vitest";
import { errorsOf, sourceOf } from "./modules.js";

/** It ends at line 13. */
export const HEAD = `schema_version: policyc_rulebook_v1
rulebook_id: fees
version: "1"
input_schema:
  required: [tier, total]
  properties:
    tier: { type: string, enum: [basic, gold] }
    total: { type: number }
    mcc: { type: string }
    card-type: { type: string }
    customer.verified: { type: boolean }
    items: { type: array, items: { type: object, required: [price], properties: { price: { type: integer } } } }
default_outcome: &fine { decision: "yes", verdict: ACCEPT, action: capture, reason_code: CLEAN }
`;

/** It has no expression, and so loads without TypeScript. */
export const FEES = `${HEAD}facts:
  rate: { table: rates.csv }
rules:
  - rule_id: large
    condition: { field: total, operator: gt, value: 1000 }
    outcome: { decision: review, verdict: HOLD, action: call, reason_code: LARGE, data: { queue: fraud } }
`;

export const RATES = "tier,then percent\ngold,1.5\n,3\n";

export const feesWith = (rates = RATES, rulebook = FEES) => [
  sourceOf(rulebook, "fees.yaml"),
  sourceOf(rates, "rates.csv"),
];

/** Such as `rates.csv:2:1 the message | the hint`. */
export const told = ({ path, line, column, message, hint }) =>
  `${path}:${line}:${column} ${message}${hint ? ` | ${hint}` : ""}`;

export function onlyErrorOf(sources) {
  const errors = errorsOf(sources).map(told);
  expect(errors).toHaveLength(1);
  return errors[0];
}
