# yaml-language-server: $schema=node_modules/policyc/schemas/config.schema.json
version: 1
policies:
  - files: expenses.rulebook.yaml
    output: policy.mjs
    cases: expenses.cases.yaml
