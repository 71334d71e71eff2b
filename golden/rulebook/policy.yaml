schema_version: rulebook_v1
rulebook_id: expenses
version: "3"
input_schema:
  required: [amount]
  properties: { amount: { type: number } }
rules:
  - rule_id: small
    condition: { field: amount, operator: lte, value: 50 }
    outcome: { decision: "yes", verdict: PAY, action: pay, reason_code: SMALL_CLAIM }
  - rule_id: no_receipt
    priority: 10
    condition:
      all:
        - { field: receipt.id, operator: not_exists }
        - { field: category, operator: not_in, value: [mileage, tips] }
    outcome: { decision: "no", verdict: RETURN, action: ask_for_receipt, reason_code: NO_RECEIPT }
default_outcome: { decision: review, verdict: HOLD, action: ask_manager, reason_code: LARGE_CLAIM }
