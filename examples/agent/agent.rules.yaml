# What a coding agent may do in a web service's repository. The first rule that matches decides.
rules:
  # Stricter than the packs, so these go above them.
  - match:
      effects: [read, write, delete]
      paths: ["**/.env", "**/*.key"]
    action: deny
    reason: Credentials are off limits
    tags: [secrets]

  - match:
      network: { ips: [127.0.0.0/8, 169.254.0.0/16, 10.0.0.0/8, "::1"] }
    action: deny
    reason: Internal addresses are off limits

  - match:
      argv: { command: git, subcommand: push, anyArg: ["--force*", --mirror, "+*"] }
    action: deny
    reason: Shared history is never rewritten

  - match:
      effects: [write, delete]
      paths: ["migrations/**", ".github/**"]
    action: ask
    reason: Migrations and CI need a second look

  # Guards secrets, history, files, data and more, and allows what only reads.
  - use: recommended

  - match:
      effects: write
      paths: ["src/**", "test/**"]
    action: allow
    reason: Everyday edits

  # The tests are code that the agent may edit, so only a sandbox limits what they do.
  - match:
      argv: { command: npm, subcommand: [test, run lint] }
      effects: run
      paths: "**"
    action: allow
    reason: The project's checks

  - match:
      tools: [web_fetch]
      network: { domains: [developer.mozilla.org, nodejs.org], schemes: https }
    action: allow
    reason: Reference documentation

  - action: ask
    reason: No rule covers this
