# Run with: policyc test agent.rules.yaml --hardened --cases agent.cases.yaml
cases:
  - name: a look at the work tree
    input: { tool: bash, arguments: { command: git status --short } }
    expect: { action: allow, source: "policyc:read-only" }

  - name: a git command that only looks like a read
    input: { tool: bash, arguments: { command: git difftool -x ./anything } }
    expect: { action: ask, reason: No rule covers this }

  - name: the tests
    input: { tool: bash, arguments: { command: npm test -- --bail } }
    expect: { action: allow, reason: The project's checks }

  - name: an edit through the shell
    input: { tool: bash, arguments: { command: sed -i s/old/new/ src/server.ts } }
    expect: allow

  - name: an allowed command does not carry another
    input: { tool: bash, arguments: { command: git status && npm install } }
    expect: { action: ask, reason: No rule covers this }

  - name: a force push, however it is spelled
    input: { tool: bash, arguments: { command: sudo git -C api push -fu origin main } }
    expect: { action: deny, reason: Shared history is never rewritten }

  - name: a secret read through the shell
    input: { tool: bash, arguments: { command: cat src/../.env } }
    expect: { action: deny, reason: Credentials are off limits }

  - name: an edit to a migration
    input: { tool: edit, arguments: { file_path: migrations/007_orders.sql } }
    expect: { action: ask, reason: Migrations and CI need a second look }
