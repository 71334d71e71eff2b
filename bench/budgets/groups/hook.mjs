// A hook starts a process for each tool call, so its cost is that of starting Node.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { duration } from "../../lib/format.mjs";
import { median } from "../../lib/timing.mjs";
import { COMMAND } from "../../policyc.mjs";

const input = JSON.stringify({
  cwd: "/app",
  tool_name: "Bash",
  tool_input: { command: "cd api && git push -f" },
});

function nanoseconds(args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { input });
  return (performance.now() - start) * 1e6;
}

export function* hook({ build, quick }) {
  const { sourceFile, moduleFile } = build("agent-25").files;
  const script = moduleFile.replace(/mjs$/, "hook.mjs");
  execFileSync(
    process.execPath,
    [fileURLToPath(COMMAND), "compile", sourceFile, "--hook", "claude-code", "-o", script],
    { stdio: "pipe" },
  );
  const runs = Array.from({ length: quick ? 11 : 101 }, () => [
    nanoseconds([script]),
    nanoseconds(["-e", "0"]),
  ]);
  const [own, bare] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  yield {
    subject: "agent-25",
    value: own / bare,
    budget: 1.2,
    unit: "× node -e 0",
    detail: `${duration(own)} against ${duration(bare)}`,
  };
}
