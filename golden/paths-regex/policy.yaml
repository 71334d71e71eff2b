rules:
  - match: { tools: [edit, write], paths: '^migrations/\d+_', agents: subagent }
    action: deny
    reason: Subagents leave migrations alone
  - match: { tools: "mcp__deploy__*", absent: dryRun, when: { env: { STAGE: ^prod } } }
    action: ask
    reason: A real deploy to production
