# Allows edits, tests, builds, linters, scripts and local commits. It goes after `recommended`.
#
# Running the project's code is running any code: an agent that may edit a test and run it can do
# all that you can. This pack saves prompts. Only a sandbox contains an agent.
rules:
  - match:
      effects: [write, delete]
      paths: "**"
    action: allow
    reason: Changes files inside the project

  - match:
      effects: [write, delete]
      paths:
        [
          /tmp/**,
          /var/tmp/**,
          /private/tmp/**,
          /var/folders/**,
          /private/var/folders/**,
          ~/AppData/Local/Temp/**,
        ]
    action: allow
    reason: Changes files in a temporary folder

  - match:
      effects: run
      paths: ["**", "!**/install*.sh"]
      argv: { args: ["!install", "!uninstall", "!upload", "!shell", "!dbshell", "!tinker"] }
    action: allow
    reason: Runs the project's own tests, builds, linters, scripts or git hooks
