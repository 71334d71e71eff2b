version: 1
policies:
  - files: agent/agent.rules.yaml
    hardened: true
    output: generated/agent.mjs
    cases: agent/agent.cases.yaml
  - files: [payments/payments.rulebook.yaml, payments/rates.csv]
    output: generated/payments.mjs
  - each: "refunds/*.rulebook.yaml"
    output: generated/{name}.mjs
