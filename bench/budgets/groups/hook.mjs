// A hook starts a process for each tool call, so its cost is that of starting Node.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { duration } from "../../lib/format.mjs";
import { scratchDirectory } from "../../lib/processes.mjs";
import { median } from "../../lib/timing.mjs";
import { COMMAND } from "../../policyc.mjs";

/** Node's arguments in the command that `install` registers for a policy. */
function installed(cwd, policy) {
  writeFileSync(join(cwd, "agent.rules.yaml"), policy);
  writeFileSync(join(cwd, "policyc.config.yaml"), "policies: [{ files: agent.rules.yaml }]");
  const install = [fileURLToPath(COMMAND), "install", "claude-code"];
  execFileSync(process.execPath, install, { cwd, stdio: "pipe" });
  const settings = JSON.parse(readFileSync(join(cwd, ".claude/settings.json"), "utf8"));
  return ["-e", settings.hooks.PreToolUse[0].hooks[0].command.split('"')[1]];
}

/** Node cannot tell a child's CPU time, and bash can. */
const TIMED = `TIMEFORMAT='%R %U %S'; { time "$@" >/dev/null; } 2>&1`;

/** The environment is bare, since a variable such as NODE_EXTRA_CA_CERTS slows both sides' start. */
function nanoseconds(args, cwd) {
  const event = { cwd, tool_name: "Bash", tool_input: { command: "cd api && git push -f" } };
  const times = execFileSync("bash", ["--norc", "-c", TIMED, "bash", process.execPath, ...args], {
    input: JSON.stringify(event),
    env: { PATH: process.env.PATH, CLAUDE_PROJECT_DIR: cwd },
    encoding: "utf8",
  });
  const [wall, user, system] = times.split(" ").map((seconds) => seconds * 1e9);
  return { wall, CPU: user + system };
}

export function* hook({ build, quick }) {
  for (const [name, policy, budget] of [
    ["agent-25", build("agent-25").source.text, 1.2],
    ["recommended", "rules: [{ use: recommended }]", 1.4],
  ]) {
    const project = scratchDirectory();
    const args = installed(project, policy);
    const runs = Array.from({ length: quick ? 11 : 201 }, () => [
      nanoseconds(args, project),
      nanoseconds(["-e", "0"], project),
    ]);
    for (const clock of ["CPU", "wall"]) {
      const [own, bare] = [0, 1].map((side) => median(runs.map((run) => run[side][clock])));
      yield {
        subject: `${name}, ${clock} time`,
        value: own / bare,
        budget,
        unit: "× node -e 0",
        detail: `${duration(own)} against ${duration(bare)}`,
      };
    }
  }
}
