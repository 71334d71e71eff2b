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

function nanoseconds(args, cwd) {
  const event = { cwd, tool_name: "Bash", tool_input: { command: "cd api && git push -f" } };
  const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd };
  const start = performance.now();
  execFileSync(process.execPath, args, { input: JSON.stringify(event), env });
  return (performance.now() - start) * 1e6;
}

export function* hook({ build, quick }) {
  for (const [subject, policy, budget] of [
    ["agent-25", build("agent-25").source.text, 1.2],
    ["recommended", "rules: [{ use: recommended }]", 1.4],
  ]) {
    const project = scratchDirectory();
    const args = installed(project, policy);
    const runs = Array.from({ length: quick ? 11 : 201 }, () => [
      nanoseconds(args, project),
      nanoseconds(["-e", "0"], project),
    ]);
    const [own, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    yield {
      subject,
      value: own / bare,
      budget,
      unit: "× node -e 0",
      detail: `${duration(own)} against ${duration(bare)}`,
    };
  }
}
