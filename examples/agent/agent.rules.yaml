# What a coding agent may do in a web service's repository. The first rule that matches decides.
rules:
  - match:
      paths: ["**/.env", "**/.env.*", "**/*.key", "**/.ssh/**", "**/.aws/**"]
    action: deny
    reason: Credentials are off limits
    tags: [secrets]

  - match:
      network: { ips: [127.0.0.0/8, 169.254.0.0/16, 10.0.0.0/8, "::1"] }
    action: deny
    reason: Internal addresses are off limits

  - match:
      tools: [bash]
      argv: { pipeline: ["curl|sh", "curl|bash", "wget|sh"] }
    action: deny
    reason: Save a script and read it before it runs

  - match:
      tools: [bash]
      argv: { command: git, args: push, anyArg: [--force, -f] }
    action: deny
    reason: Shared history is never rewritten

  - match:
      tools: [bash]
      argv: { command: rm, args: -r }
    action: ask
    reason: Deletes a whole folder

  - match:
      tools: [edit, write]
      paths: ["migrations/**", ".github/**"]
    action: ask
    reason: Migrations and CI need a second look

  - match:
      tools: [edit, write]
      paths: ["src/**", "test/**"]
    action: allow
    reason: Everyday edits

  - match:
      tools: [read, glob]
      paths: ["**"]
    action: allow
    reason: Reading the repository

  - match:
      tools: [bash]
      params:
        command: ["git status*", "git diff", "git log", "npm test*", "npm run lint"]
    action: allow
    reason: Looks and checks

  - match:
      tools: [web_fetch]
      network: { domains: [developer.mozilla.org, nodejs.org], schemes: https }
    action: allow
    reason: Reference documentation

  - action: ask
    reason: No rule covers this
