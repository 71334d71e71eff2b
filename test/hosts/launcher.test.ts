import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { registrationOf } from "../../src/cli/install-site.js";
import { launcherCommand } from "../../src/hosts/launcher.js";
import { userFolder } from "../../src/hosts/scope.js";
import { workspace } from "../support/cli.js";

const SHELLS = { sh: ["-c"], zsh: ["-c"], pwsh: ["-NoProfile", "-Command"] };
const FOLDER = "it's $a `b` (c)";

// A shell script stands in for the batch file, so this tries only the command for Windows.
test.for([
  ["linux", "sh"],
  ["linux", "zsh"],
  ["win32", "sh"],
  ["win32", "pwsh"],
])(
  "the command for %s finds its launcher in %s, and exits 2 on any failure",
  ([platform, name], { skip }) => {
    const shell = spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();
    if (!shell) skip();
    const script = '#!/bin/sh\nread -r code; echo "$1"; exit "$code"\n';
    const { run, path } = workspace({
      [`${FOLDER}/hook.sh`]: script,
      [`${FOLDER}/hook.cmd`]: script,
    });
    chmodSync(path(`${FOLDER}/hook.cmd`), 0o755);
    const send = (folder, input) =>
      run(shell, [...SHELLS[name], launcherCommand(platform, path(folder), "codex")], {
        input,
        env: { HOME: path("."), POWERSHELL_TELEMETRY_OPTOUT: "1" },
      });
    expect(send(FOLDER, "0\n")).toMatchObject({ status: 0, stdout: "codex\n" });
    expect([send(FOLDER, "1\n").status, send("gone", "0\n").status]).toEqual([2, 2]);
  },
);

test.each([
  [{}, "linux", "/h/.config/policyc"],
  [{ XDG_CONFIG_HOME: "/x" }, "darwin", "/x/policyc"],
  [{ XDG_CONFIG_HOME: "in/a/project", APPDATA: "/a" }, "linux", "/h/.config/policyc"],
  [{ APPDATA: "/a" }, "win32", "/a/policyc"],
])("a user's folder, given %j on %s", (env, platform, folder) => {
  expect(userFolder({ home: "/h", env }, platform)).toBe(folder);
});

test.each([
  ["linux", "bash"],
  ["win32", "powershell"],
])("a user's entry for Qwen Code names a shell that %s has", (platform, shell) => {
  const { registry } = registrationOf({ scope: "user", root: "/h" }, "qwen", "", platform);
  expect(registry.handlerOf("a")).toMatchObject({ command: "a", shell });
});
