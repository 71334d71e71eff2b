# yaml-language-server: $schema=node_modules/policyc/schemas/rulebook.schema.json
# Of the rules that hold, the one with the highest priority decides. With none, the default does.
schema_version: rulebook_v1
rulebook_id: expenses
version: "1"

input_schema:
  required: [amount, has_receipt]
  properties:
    amount: { type: number }
    has_receipt: { type: boolean }

rules:
  - rule_id: no_receipt
    priority: 20
    condition: { field: has_receipt, operator: eq, value: false }
    outcome: { decision: "no", verdict: DECLINE, action: ask_for_receipt, reason_code: NO_RECEIPT }

  - rule_id: small_amount
    priority: 10
    condition: { field: amount, operator: lte, value: 100 }
    outcome: { decision: "yes", verdict: APPROVE, action: pay, reason_code: WITHIN_LIMIT }

default_outcome:
  { decision: review, verdict: HOLD, action: send_to_manager, reason_code: OVER_LIMIT }
