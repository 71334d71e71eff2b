# Past 50 rules, indexes choose which rules to try.
rules:
  - match: { effects: [write, delete], paths: "migrations/**" }
    action: ask
    reason: Migrations need a second look
  - use: git
  - use: data
  - use: cloud
  - use: supply
  - use: read-only
