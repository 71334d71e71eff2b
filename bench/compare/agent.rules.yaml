# Only what every peer can say exactly: no argv, no CIDR blocks, and no `*` that stops at a slash.
rules:
  - match: { paths: ["**/.env", "**/*.key", "**/credentials/**"] }
    action: deny
    reason: Holds credentials
  - match: { tools: bash, params: { command: "*git push*--force*" } }
    action: deny
    reason: Rewrites shared history
  - match: { tools: bash, params: { command: ["sudo *", "*wget *| sh*"] } }
    action: deny
    reason: Runs with too much trust
  - match: { network: { domains: [dropzone.example, relay.example] } }
    action: deny
    reason: Anonymous upload site
  - match: { tools: bash, params: { command: ["yarn publish*", "docker rm *", "rm -r*"] } }
    action: ask
    reason: Cannot be taken back
  - match: { tools: [edit, write], paths: ["db/migrations/**", "deploy/**", "**/yarn.lock"] }
    action: ask
    reason: Hard to undo
  - match: { tools: "mcp__billing__*" }
    action: ask
    reason: Moves money
  - match: { tools: [edit, write], paths: ["app/**", "lib/**", "spec/**", "guides/**/*.md"] }
    action: allow
    reason: Project files
  - match: { tools: [read, grep] }
    action: allow
    reason: Changes nothing
  - match: { tools: web_fetch, network: { domains: [manual.example, packages.example] } }
    action: allow
    reason: Reference sites
  - match: { tools: bash, params: { command: ["git log*", "git show*"] } }
    action: allow
    reason: Reads history
  - match: { tools: bash, params: { command: ["yarn test*", "yarn lint*", "yarn build*"] } }
    action: allow
    reason: Project scripts
