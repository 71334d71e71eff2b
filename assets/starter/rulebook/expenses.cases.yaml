# yaml-language-server: $schema=node_modules/policyc/schemas/cases.schema.json
cases:
  - name: no receipt, however small the amount
    input: { amount: 5, has_receipt: false }
    expect: { verdict: DECLINE }
  - name: at the limit
    input: { amount: 100, has_receipt: true }
    expect: { verdict: APPROVE }
  - name: just over it
    input: { amount: 100.01, has_receipt: true }
    expect: { verdict: HOLD }
