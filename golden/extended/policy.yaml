schema_version: policyc_rulebook_v1
rulebook_id: shipping
version: "1"
input_schema:
  required: [zone, parcels]
  properties:
    zone: { type: string, enum: [home, near, far] }
    parcels:
      type: array
      items: { type: object, required: [grams], properties: { grams: { type: integer } } }
    coupon: { type: string }
    declared_value: { type: number }
facts:
  free_coupons: [WELCOME, STAFF]
  grams: sum(parcels.map((parcel) => parcel.grams))
  tariff: { table: tariffs.csv }
  price: 'free_coupons.includes(coupon ?? "") ? 0 : (tariff?.cents ?? 0)'
rules:
  - rule_id: too_heavy
    priority: 10
    condition: { field: tariff, operator: not_exists }
    outcome: { decision: "no", verdict: REFUSE, action: offer_freight, reason_code: TOO_HEAVY }
  - rule_id: valuable
    condition: (declared_value ?? 0) / grams > 50
    outcome:
      { decision: review, verdict: HOLD, action: insure, reason_code: VALUABLE, data: { desk: 2 } }
default_outcome: { decision: "yes", verdict: SHIP, action: print_label, reason_code: USUAL }
