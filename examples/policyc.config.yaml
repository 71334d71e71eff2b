version: 1
policies:
  - files: agent/agent.rules.yaml
    hardened: true
    output: generated/agent.mjs
    cases: agent/agent.cases.yaml
  - each: "*/*.rulebook.yaml"
    output: generated/{name}.mjs
