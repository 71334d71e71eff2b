# What a card payment costs, and whether a person looks at it first. Amounts are in cents.
schema_version: policyc_rulebook_v1
rulebook_id: payments
version: "2026.1"

input_schema:
  required: [plan, items, card_country, ip_country, signed_up, ordered_at]
  properties:
    plan: { type: string, enum: [starter, growth, scale] }
    items:
      type: array
      items:
        type: object
        required: [price, quantity]
        properties: { price: { type: integer }, quantity: { type: integer } }
    card_country: { type: string }
    ip_country: { type: string }
    signed_up: { type: string }
    ordered_at: { type: string }

facts:
  total: sum(items.map((item) => item.price * item.quantity))
  account_days: Math.floor(daysBetween(signed_up, ordered_at))
  rate: { table: rates.csv }
  fee: rate.fixed + Math.round((total * rate.basis_points) / 10000)

rules:
  - rule_id: below_fee
    priority: 20
    condition: total <= fee
    outcome: { decision: "no", verdict: DECLINE, action: ask_for_more, reason_code: BELOW_FEE }

  - rule_id: new_account_abroad
    priority: 10
    condition: card_country !== ip_country && account_days < 30
    outcome:
      decision: review
      verdict: HOLD
      action: verify_card
      reason_code: NEW_ACCOUNT_ABROAD
      data: { queue: fraud, within_hours: 1 }

default_outcome: { decision: "yes", verdict: ACCEPT, action: capture, reason_code: CLEAN }
