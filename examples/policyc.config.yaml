version: 1
policies:
  - files: agent/agent.rules.yaml
    hardened: true
    output: generated/agent.mjs
    cases: agent/agent.cases.yaml
  - files: payments/payments.rulebook.yaml
    output: generated/payments.mjs
    cases: payments/orders.csv
  - each: "refunds/*.rulebook.yaml"
    output: generated/{name}.mjs
