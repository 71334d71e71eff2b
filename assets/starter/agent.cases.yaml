# yaml-language-server: $schema=node_modules/policyc/schemas/cases.schema.json
cases:
  - name: a change to a workflow
    input: { tool: write, arguments: { file_path: .github/workflows/ci.yml } }
    expect: ask
  - name: a secret, read through the shell
    input: { tool: bash, arguments: { command: cat .env } }
    expect: deny
  - name: a force push
    input: { tool: bash, arguments: { command: git push -f } }
    expect: ask
  - name: a source file
    input: { tool: read, arguments: { file_path: src/index.ts } }
    expect: allow
  - name: a look around
    input: { tool: bash, arguments: { command: ls && git status } }
    expect: allow
  - name: an allowed command does not carry another
    input: { tool: bash, arguments: { command: ls && npm install } }
    expect: passthrough
