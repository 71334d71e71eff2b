# Asks before git loses work or rewrites shared history.
rules:
  - match:
      argv: { command: git, subcommand: reset, anyArg: [--hard, --merge] }
    action: ask
    reason: This discards uncommitted changes for good. git stash keeps them

  - match:
      argv: { command: git, subcommand: [checkout, switch], anyArg: [--force, --discard-changes] }
    action: ask
    reason: A forced switch discards uncommitted changes. Commit or stash them first

  - match:
      argv:
        {
          command: git,
          subcommand: checkout,
          anyArg: ["--", --patch, --ours, --theirs, "--pathspec-*"],
        }
    action: ask
    reason: This overwrites the files' uncommitted changes. git stash keeps them

  # Two operands are a revision and a path. One is a path if it looks like no branch.
  - match:
      argv:
        {
          command: git,
          subcommand:
            [
              "checkout * *",
              "checkout .*",
              "checkout */",
              "checkout *.[a-z][a-z]*",
              "checkout *.[ch]",
              'checkout *\**',
              "checkout :*",
              "checkout [A-Z]*file",
              checkout README,
              checkout LICENSE,
            ],
        }
    action: ask
    reason: Checking out paths overwrites their uncommitted changes. git stash keeps them

  - match:
      argv: { command: git, subcommand: restore }
      effects: write
      # Any path. Inside a plain `**`, a user's allow for edits in src/ would count as an exception.
      paths: ["[!/]**", "/**", "!**/.git", "!/**/.git"]
    action: ask
    reason: Restoring a file discards its uncommitted changes. git stash keeps them, and --staged only unstages

  - match:
      argv: { command: git, subcommand: clean }
      effects: delete
    action: ask
    reason: This deletes untracked files, which git cannot bring back. git clean -n lists them

  - match:
      argv: { command: git, subcommand: clean, args: --force }
    action: ask
    reason: With --force, only one option keeps this from deleting untracked files. git clean -n lists them without it

  - match:
      argv: { command: git, subcommand: [stash drop, stash clear] }
    action: ask
    reason: A dropped stash is lost. git stash list and git stash show say what is in it

  - match:
      argv:
        command: git
        subcommand: [merge, rebase, cherry-pick, revert, am]
        anyArg: [--abort, --skip]
    action: ask
    reason: This discards the conflicts that have been resolved so far. git diff shows them

  - match:
      argv: { command: git, subcommand: branch, anyArg: [-D, -M, -C, --force] }
    action: ask
    reason: This drops or moves a branch even if its commits are nowhere else. git branch -d refuses when they are not merged

  - match:
      argv: { command: git, subcommand: [checkout, switch], anyArg: [-B, --force-create] }
    action: ask
    reason: If the branch is there already, this drops its commits. checkout -b and switch -c refuse to

  - match:
      argv:
        command: git
        subcommand: [fetch, pull]
        anyArg: ["+*:[!r]*", "+*:refs/heads/*"]
    action: ask
    reason: A forced fetch into a local branch drops the commits that only it has. Fetch, and then merge or rebase

  - match:
      argv:
        {
          command: git,
          subcommand: [checkout-index, read-tree],
          anyArg: [--force, -f, -u, --reset],
        }
    action: ask
    reason: This overwrites uncommitted changes from the index or a tree. git stash keeps them

  - match:
      argv: { command: git, subcommand: tag, anyArg: [--delete, --force] }
    action: ask
    reason: Others may rely on where this tag points. Add a new tag instead

  - match:
      argv:
        {
          command: git,
          subcommand: [rm, worktree remove, submodule deinit, submodule update],
          args: --force,
        }
    action: ask
    reason: With --force this deletes changes that are not committed. Without it, git checks

  - match:
      argv:
        command: [git, hub]
        subcommand: [push, send-pack, subtree push]
        anyArg: ["--force*", -f, --mirror, "+*", "*:+*", "remote.*.mirror*", "remote.*.push=+*"]
    action: ask
    reason: A force push overwrites shared history, and can drop other people's commits. Pull and rebase, or push to a new branch

  - match:
      argv: { command: git, subcommand: push, anyArg: [--delete, --prune, ":?*"] }
    action: ask
    reason: This deletes a branch or a tag on the remote, for everyone

  - match:
      argv:
        {
          command: git,
          subcommand: [filter-branch, filter-repo, lfs migrate import, lfs migrate export],
        }
    action: ask
    reason: This rewrites every commit, so that all other clones diverge. Try it in a fresh clone

  - match:
      argv: { command: [git-filter-repo, bfg] }
    action: ask
    reason: This tool rewrites every commit, so that all other clones diverge. Try it in a fresh clone

  - match:
      argv:
        { command: git, subcommand: [reflog expire, reflog delete, reflog drop, prune, lfs prune] }
    action: ask
    reason: This removes what git would need to recover lost commits

  - match:
      argv:
        command: git
        subcommand: [gc, repack]
        anyArg: ["--prune=*", -d, "gc.*[Ee]xpire*=*"]
    action: ask
    reason: This drops unreferenced commits at once. A plain git gc waits two weeks

  - match:
      argv:
        command: git
        anyArg:
          [
            "alias.*=*",
            "core.hooks[Pp]ath=*",
            "core.ssh[Cc]ommand=*",
            "core.fsmonitor=*",
            "include.path=*",
            "credential.helper=?*",
            "protocol.ext.allow=*",
          ]
    action: ask
    reason: This setting makes git run something other than what the command says. Spell the command out

  - match:
      argv: { command: git }
      params:
        {
          command:
            [
              "GIT_SSH*=*",
              "GIT_CONFIG_[PCK]*=*",
              "* GIT_SSH*=* git *",
              "* GIT_CONFIG_[PCK]*=* git *",
              "GIT_EXEC_PATH=*",
              "GIT_PROXY_COMMAND=*",
            ],
        }
    action: ask
    reason: This variable makes git run something other than what the command says. Use the user's own settings

  - match:
      argv: { command: git, subcommand: update-ref }
    action: ask
    reason: This moves or deletes a reference with no check for commits that are left behind. Use git branch

  - match:
      argv:
        command: [hg, svn, jj]
        subcommand: [revert, purge, strip, rollback, abandon, restore, op restore, op abandon]
    action: ask
    reason: This discards changes or commits in another version control system. Look at its diff first

  - match:
      argv:
        command: hg
        subcommand: [update, up, checkout, push]
        anyArg: [-C, --clean, -f, --force]
    action: ask
    reason: This makes Mercurial drop uncommitted changes, or push over a warning. hg shelve keeps changes
