# yaml-language-server: $schema=../schemas/cases.schema.json
# How the packs work together. Each has cases of its own.
cases:
  - name: a guard comes before the allow for reads
    input: { tool: bash, arguments: { command: cat README.md .env }, cwd: /shop }
    expect: deny
  - name: a read does not carry another command
    input: { tool: bash, arguments: { command: "ls && npm install" }, cwd: /shop }
    expect: passthrough
  - name: a read does not carry a guarded command
    input: { tool: bash, arguments: { command: "git status; git stash clear" }, cwd: /shop }
    expect: ask
  - name: what only reads is allowed
    input: { tool: bash, arguments: { command: "git diff --stat | tail -1" }, cwd: /shop }
    expect: allow
  - name: text about a danger is none
    input: { tool: bash, arguments: { command: "grep -rn 'git reset --hard' docs" }, cwd: /shop }
    expect: allow
  - name: a wildcard that may reach a secret
    input: { tool: bash, arguments: { command: "cat .e*" }, cwd: /shop }
    expect: ask
  - name: a command that cannot be read
    input: { tool: bash, arguments: { command: 'eval "$NEXT"' }, cwd: /shop }
    expect: ask
  - name: there is no catch-all
    input: { tool: bash, arguments: { command: make }, cwd: /shop }
    expect: passthrough
