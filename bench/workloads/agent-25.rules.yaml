# One repository's policy, which uses every dimension.
rules:
  - match: { paths: ["**/.env", "**/*.key", "**/credentials/**", "**/.aws/**", "**/id_*"] }
    action: deny
    reason: Holds credentials
  - match: { tools: [bash, pwsh], argv: { command: [sudo, doas, su] } }
    action: deny
    reason: Needs another user's rights
  - match: { tools: [bash, pwsh], argv: { pipeline: ["wget|*sh", "curl|*sh"] } }
    action: deny
    reason: Pipes the web into a shell
  - match: { tools: [bash, pwsh], argv: { command: rm, anyArg: ["/*", "~*", "!/tmp/*"] } }
    action: deny
    reason: Deletes outside the project
  - match: { tools: [bash, pwsh], argv: { command: ["iptables*", mount, systemctl] } }
    action: deny
    reason: Reconfigures the machine
  - match: { tools: bash, argv: { command: git, args: push, anyArg: ["--force*", --mirror] } }
    action: deny
    reason: Rewrites shared history
  - match: { network: { domains: [dropzone.example, "*.relay.example"] } }
    action: deny
    reason: Anonymous upload site
  - match: { network: { ips: [192.168.0.0/16, 10.0.0.0/8, 127.0.0.0/8, 100.64.0.0/10] } }
    action: deny
    reason: Internal address
  - match: { agents: reviewer, tools: [edit, write], paths: ["deploy/**", "db/**"] }
    action: deny
    reason: Reviewers do not change deployments
  - match: { tools: "mcp__sql__*", params: { statement: ["drop *", "alter *", "grant *"] } }
    action: deny
    reason: Changes the schema
  - match: { tools: bash, params: { command: "*helm upgrade*" }, when: { env: { STAGE: "live*" } } }
    action: deny
    reason: Only CI releases
  - match: { tools: pwsh, params: { command: "Set-Item*HKLM*" }, when: { platform: win32 } }
    action: deny
    reason: Edits the registry
  - match: { tools: bash, argv: { command: git, args: [clean, -fd] } }
    action: ask
    reason: Drops untracked files
  - match: { tools: bash, argv: { command: docker, anyArg: [rm, prune] } }
    action: ask
    reason: Removes containers
  - match: { tools: [bash, pwsh], argv: { command: find, args: -delete } }
    action: ask
    reason: Deletes in bulk
  - match: { tools: bash, params: { command: ["yarn publish*", "gem push*", "twine upload*"] } }
    action: ask
    reason: Releases a package
  - match: { tools: "mcp__billing__*", absent: ticket }
    action: ask
    reason: Moves money without a ticket
  - match: { tools: [edit, write], paths: ["db/migrations/*.sql", "**/yarn.lock"] }
    action: ask
    reason: Hard to undo
  - match: { tools: [edit, write], paths: ["app/**", "lib/**", "spec/**", "guides/**/*.md"] }
    action: allow
    reason: Project files
  - match: { tools: [read, grep, list] }
    action: allow
    reason: Changes nothing
  - match:
      tools: web_fetch
      network: { domains: [manual.example, packages.example], schemes: https, ports: 443 }
    action: allow
    reason: Reference sites
  - match: { tools: bash, params: { command: ["git log*", "git show*", "git blame*"] } }
    action: allow
    reason: Reads history
  - match: { tools: bash, params: { command: ["yarn test*", "yarn lint*", "yarn build*"] } }
    action: allow
    reason: Project scripts
  - match: { tools: bash, argv: { command: [rg, wc, tree, stat] } }
    action: allow
    reason: Looks at files
  - match: { tools: ["mcp__*__search", "mcp__*__read_*"] }
    action: allow
    reason: Read-only services
