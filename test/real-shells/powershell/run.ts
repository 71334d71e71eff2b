import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";

export const PWSH = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "pwsh"))
  .find((path) => existsSync(path));

/** Each word ends in a NUL, and each run in a U+0001. One write keeps a pipeline's stages apart. */
const PROGRAM = `#!/bin/sh\nprintf '%s\\0' prog "$@" '\x01' >> "$STAND_IN_LOG"\necho out\n`;

/** Runs scripts in one real PowerShell, in an empty folder, with only a stand-in on the PATH. */
export function runInPowerShell(scripts) {
  const scratch = mkdtempSync(join(tmpdir(), "policyc-pwsh-"));
  try {
    const [cwd, home, bin, logs] = ["work", "home", "bin", "logs"].map((name) =>
      join(scratch, name),
    );
    for (const folder of [cwd, home, bin, logs]) mkdirSync(folder);
    writeFileSync(join(bin, "prog"), PROGRAM, { mode: 0o755 });
    const runner = resolve("test/real-shells/powershell/run.ps1");
    const { stdout, stderr, status } = spawnSync(PWSH, ["-NoProfile", "-NonInteractive", runner], {
      cwd,
      input: JSON.stringify(scripts),
      encoding: "utf8",
      maxBuffer: Infinity,
      env: {
        HOME: home,
        LANG: "C.UTF-8",
        STAND_INS: bin,
        STAND_IN_LOGS: logs,
        POWERSHELL_TELEMETRY_OPTOUT: "1",
        POWERSHELL_UPDATECHECK: "Off",
      },
    });
    if (status !== 0) throw new Error(`pwsh failed: ${stderr}`);
    const runs = stdout
      .trimEnd()
      .split("\n")
      .map((line, index) => ({
        ...JSON.parse(line),
        programs: runsIn(join(logs, `${index + 1}`)),
      }));
    return { cwd, home, runs };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function runsIn(log) {
  if (!existsSync(log)) return [];
  const runs = readFileSync(log, "utf8").split("\0\x01\0").slice(0, -1);
  return runs.map((run) => run.split("\0"));
}
