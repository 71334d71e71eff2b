import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { hookCommand } from "../../src/hosts/command.js";
import { workspace } from "../support/cli.js";

const SHELLS = { sh: ["-c"], bash: ["-c"], zsh: ["-c"], pwsh: ["-NoProfile", "-Command"] };
const SCRIPT = 'it\'s $a `b` "c" %d%.mjs';

describe.each(Object.entries(SHELLS))("in %s, a registered command", (name, flags) => {
  const shell = spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim();

  test.skipIf(!shell)("finds its script, and exits 2 with a message on any failure", () => {
    const { run, path, write } = workspace({
      [SCRIPT]: 'import fs from "node:fs"; console.log(JSON.parse(fs.readFileSync(0)));',
      "settings.json": "{}",
      "a/b/c": "",
    });
    const send = (place, { script = SCRIPT, input = "1", node = "node", ...more } = {}) => {
      const env = {
        PATH: process.env.PATH,
        HOME: path("a"),
        POWERSHELL_TELEMETRY_OPTOUT: "1",
        ...more,
      };
      return run(shell, [...flags, hookCommand(script, place).replace("node", node)], {
        input,
        env,
        cwd: path("a/b"),
      });
    };
    const [answered, blocked] = [
      { status: 0, stdout: "1\n" },
      { status: 2, stderr: expect.stringMatching(/\w/) },
    ];
    const upwards = { settings: "settings.json" };
    expect(send(upwards)).toMatchObject(answered);
    expect(send({ variable: "TOP" }, { TOP: path(".") })).toMatchObject(answered);
    expect(send("absolute", { script: path(SCRIPT) })).toMatchObject(answered);
    expect(send(upwards, { input: "{" })).toMatchObject(blocked);
    expect(send(upwards, { node: "no-such-node" })).toMatchObject(blocked);
    // A project whose script is missing does not borrow that of a folder above it.
    write("a/settings.json", "{}");
    expect(send(upwards)).toMatchObject(blocked);
  });
});
