# yaml-language-server: $schema=../schemas/cases.schema.json
# For each rule in turn: a call that it decides, and a near miss that it does not.
cases:
  - name: write lib/cart.rb
    input: { tool: write, arguments: { file_path: lib/cart.rb }, cwd: /shop }
    expect: allow
  - name: but not write ../billing/cart.rb
    input:
      {
        tool: write,
        arguments: { file_path: ../billing/cart.rb },
        cwd: /home/me/shop,
        home: /home/me,
      }
    expect: passthrough

  - name: mkdir -p /tmp/run
    input: { tool: bash, arguments: { command: mkdir -p /tmp/run }, cwd: /shop }
    expect: allow
  - name: but not mkdir -p /opt/run
    input: { tool: bash, arguments: { command: mkdir -p /opt/run }, cwd: /shop }
    expect: passthrough

  - name: "./scripts/check.sh --all && cargo test"
    input:
      { tool: bash, arguments: { command: "./scripts/check.sh --all && cargo test" }, cwd: /shop }
    expect: allow
  - name: but not npx someone/jest
    input: { tool: bash, arguments: { command: npx someone/jest }, cwd: /shop }
    expect: passthrough
