# yaml-language-server: $schema=node_modules/policyc/schemas/rule-file.schema.json
# The first rule that matches decides. With none, the host does what it would have done anyway.
rules:
  - match:
      paths: ["**/.env", "**/.env.*", "**/.ssh/**"]
    action: deny
    reason: Secrets stay unread

  - match:
      argv: { command: git, args: push, anyArg: [--force, -f] }
    action: ask
    reason: Rewrites shared history

  - match:
      tools: [read, glob]
      paths: ["**"]
    action: allow
    reason: Reads inside the project

  - match:
      tools: [bash]
      params:
        command: ["git status*", "ls", "ls *"]
    action: allow
    reason: Only looks
