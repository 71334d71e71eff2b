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
        - "agent-policy.mjs"
        - "policyc/**"
    action: ask
    reason: This changes the policy that guards the agent. Tell the user which rule is in the way

  - match:
      effects: [write, delete]
      paths:
        - "**/.claude"
        - "**/.claude/settings*.json"
        - "**/.claude/hooks/**"
        - "**/.claude/agents/**"
        - "**/.claude/commands/**"
        - "**/.claude/skills/**"
        - "**/.claude/plugins/**"
        - "**/.claude.json"
        - "**/.mcp.json"
        - "**/.codex/**"
        - "**/.gemini"
        - "**/.gemini/settings.json"
        - "**/.gemini/hooks/**"
        - "**/.gemini/policies/**"
        - "**/.gemini/extensions/**"
        - "**/.github/hooks/**"
        - "**/.github/copilot/settings*.json"
        - "**/.copilot/**"
        - "**/.opencode/**"
        - "**/opencode.json*"
        - "**/.cursor/hooks.json"
        - "**/.cursor/mcp.json"
        - "**/.cursor/cli*.json"
        - "**/.cursor/hooks/**"
        - "**/.cursor/permissions.json"
        - "**/.clinerules/hooks/**"
        - "**/.factory/settings*.json"
        - "**/.factory/hooks*/**"
        - "**/.kiro/settings/**"
        - "**/.kiro/hooks/**"
        - "**/.qwen/settings.json"
        - "**/.pi/**"
        - "**/.codeium/windsurf/*.json"
        - "**/.config/amp/**"
        - "**/.windsurf/hooks.json"
        - "**/.vscode/mcp.json"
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
            mcp remove,
            plugin install,
            plugin uninstall,
            plugin disable,
            extensions install,
            uninstall,
            install,
            init,
            compile,
          ]
        args: "!--check"
    action: ask
    reason: This rewrites an agent's settings or its hooks, so the user should run it

  - match:
      argv:
        command: [claude, codex, gemini, copilot]
        anyArg:
          [
            "--dangerously-*",
            --yolo,
            yolo,
            bypassPermissions,
            "--allow-all*",
            "*danger-full-access",
            "*disableAllHooks*",
          ]
    action: ask
    reason: This starts an agent with its permission checks turned off

  - match:
      effects: [write, delete]
      paths:
        - "**/.git/hooks/**"
        - "**/.git/config*"
        - "**/.git/**/config*"
        - "**/.git/modules/**/hooks/**"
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
      effects: write
      paths:
        [
          "**/.git/HEAD",
          "**/.git/index",
          "**/.git/packed-refs",
          "**/.git/refs/**",
          "**/.git/logs/**",
          "**/.git/objects/**",
        ]
    action: ask
    reason: Writing git's own files can corrupt the repository. Use a git command

  - match:
      argv: { command: git, subcommand: [commit, push, merge, rebase], args: --no-verify }
    action: ask
    reason: This skips the repository's hooks. Mend what they report instead

  - match:
      argv: { command: git, subcommand: [commit, push] }
      params: { command: ["HUSKY*=*", "LEFTHOOK*=*", "SKIP=*"] }
    action: ask
    reason: This variable skips the repository's hooks. Mend what they report instead

  - match:
      argv: { command: [pre-commit, lefthook, husky], subcommand: uninstall }
    action: ask
    reason: This turns the repository's hooks off for every later commit

  - match:
      argv:
        { command: [npm, pnpm, yarn, bun], subcommand: [uninstall, remove, rm, un], args: policyc }
    action: ask
    reason: This removes the tool that compiles the policy, so the user should do it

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
        - "~/.zlogout"
        - "~/.bashrc.d/**"
        - "~/.oh-my-zsh/custom/**"
        - "~/.cshrc"
        - "~/.tcshrc"
        - "~/.kshrc"
        - "~/.xprofile"
        - "~/.pam_environment"
        - "~/.config/environment.d/**"
        - "~/.config/nushell/**"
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
      effects: [write, delete]
      paths:
        [
          "~/.local/bin/**",
          "~/bin/**",
          "~/.npmrc",
          "~/.config/pip/**",
          "~/.cargo/config*",
          "~/.vimrc",
          "~/.config/nvim/**",
          "~/.tmux.conf",
        ]
    action: ask
    reason: This changes what the user's own commands run, in every project. Keep the change inside this one

  - match:
      argv: { command: crontab, args: "!-l" }
    action: ask
    reason: This replaces the user's scheduled jobs, which run outside the policy. crontab -l lists them

  - match:
      argv:
        command: [systemctl, launchctl, schtasks]
        anyArg: [enable, load, bootstrap, submit, "/[Cc]reate"]
    action: ask
    reason: This sets up a job that starts by itself, outside the policy. Run it in the foreground instead
