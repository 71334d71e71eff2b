# yaml-language-server: $schema=node_modules/policyc/schemas/rule-file.schema.json
# The first rule that matches decides, so your own rules go above the packs.
# With no match, the host does what it would have done anyway.
rules:
  - match:
      effects: [write, delete]
      paths: .github/workflows/**
    action: ask
    reason: A workflow runs with the repository's secrets

  # Guards secrets, git history, files and more, and allows what only reads. See `policyc packs`.
  - use: recommended

  # Also allows edits, tests, builds and local commits. Running project code is running any code.
  # - use: develop
