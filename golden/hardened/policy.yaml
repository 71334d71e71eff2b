rules:
  - match: { tools: bash, argv: { command: git, args: push, anyArg: [--force, -f] } }
    action: deny
    reason: No force pushes
  - match: { tools: bash, argv: { pipeline: "curl|*sh" } }
    action: ask
    reason: Runs a download
  - match: { tools: bash, params: { command: ["git *", "!*--exec*"] } }
    action: allow
    reason: Other git commands
    tags: [git]
  - match: { paths: ["**/.env", "keys/*.pem"] }
    action: deny
    reason: Secrets
