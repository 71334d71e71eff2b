# Asks before an agent changes the policy, a host's hooks or settings, git hooks or start-up files.
rules:
  - match:
      effects: [write, delete]
      paths:
        - "**/*.rules.yaml"
        - "**/*.rules.yml"
        - "**/*.rules.json"
        - "**/*.program.yaml"
        - "**/policyc.config.*"
        - "**/.policyc/**"
        - "**/.dsh/**"
        - "**/node_modules/policyc/**"
        - "policyc.config.yaml"
        - "policy.mjs"
    action: ask
    reason: This changes the policy that guards the agent. Tell the user which rule is in the way

  - match:
      effects: [write, delete]
      paths:
        - "**/.claude"
        - "**/.claude/settings*.json"
        - "**/.claude/hooks/**"
        - "**/.claude.json"
        - "**/.mcp.json"
        - "**/.codex/**"
        - "**/.gemini"
        - "**/.gemini/settings.json"
        - "**/.gemini/hooks/**"
        - "**/.gemini/policies/**"
        - "**/.github/hooks/**"
        - "**/.github/copilot/settings*.json"
        - "**/.copilot/**"
        - "**/.opencode/**"
        - "**/opencode.json*"
        - "**/.cursor/hooks.json"
        - "**/.cursor/mcp.json"
        - "**/.vscode/settings.json"
        - "**/.vscode/tasks.json"
        - "**/managed-settings.json"
        # Anchored, so that deleting or unpacking a folder around them is seen too.
        - ".claude/settings.json"
        - ".github/hooks/**"
        - "~/.claude/settings.json"
        - "~/.config/opencode/**"
    action: ask
    reason: An agent's settings and hooks decide what it may do, so the user should make this change

  - match:
      argv:
        command: [claude, codex, gemini, copilot, opencode, policyc]
        subcommand:
          [
            config set,
            config add,
            config remove,
            "mcp add*",
            plugin install,
            install,
            init,
            compile,
          ]
    action: ask
    reason: This rewrites an agent's settings or its hooks, so the user should run it

  - match:
      argv:
        command: [claude, codex, gemini, copilot]
        anyArg: ["--dangerously-*", --yolo, yolo, bypassPermissions, "--allow-all*"]
    action: ask
    reason: This starts an agent with its permission checks turned off

  - match:
      effects: [write, delete]
      paths:
        - "**/.git/hooks/**"
        - "**/.git/config"
        - "**/.git/info/attributes"
        - "**/.husky/**"
        - "**/.githooks/**"
        - "**/.pre-commit-config.yaml"
        - "**/lefthook.yml"
        - "~/.gitconfig"
        - "~/.config/git/**"
    action: ask
    reason: Git runs its hooks and the programs in its settings later, without asking

  - match:
      effects: [write, delete]
      paths:
        - "~/.bashrc"
        - "~/.bash_profile"
        - "~/.bash_login"
        - "~/.bash_logout"
        - "~/.bash_aliases"
        - "~/.profile"
        - "~/.zshenv"
        - "~/.zprofile"
        - "~/.zshrc"
        - "~/.zlogin"
        - "~/.config/fish/**"
        - "~/.config/powershell/**"
        - "~/Documents/*PowerShell/**"
        - "~/.config/autostart/**"
        - "~/.config/systemd/**"
        - "~/Library/LaunchAgents/**"
        - "**/.envrc"
        - "**/$PROFILE"
    action: ask
    reason: A start-up file runs in every later shell or login. Set the variable for one command instead

  - match:
      argv: { command: crontab, args: "!-l" }
    action: ask
    reason: This replaces the user's scheduled jobs, which run outside the policy. crontab -l lists them
