import {
  chmodSync,
  existsSync,
  linkSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { HOST_NAMES, HOSTS } from "../../src/hosts/hosts.js";
import { jsonLines, POLICY, POLICYC, workspace } from "../support/cli.js";

const CONFIG = "policies:\n  - files: p.yaml\n";
const OWN = "home/.config/policyc";
const fails = (status, text) => ({ status, stderr: expect.stringContaining(text) });

/** A scratch home with a project in it. No variable of the developer's own is passed on. */
function computer(files = {}) {
  const folder = workspace({ "home/app/.git/HEAD": "", ...files });
  const env = { PATH: process.env.PATH, HOME: folder.path("home") };
  const policyc = (line, { cwd = "home/app", node = process.execPath, ...more } = {}) =>
    folder.run(node, [POLICYC, ...line.split(" ")], {
      cwd: folder.path(cwd),
      env: { ...env, ...more },
    });
  /** Each file's text and each folder, by name. */
  const snapshot = (name = ".") =>
    Object.fromEntries(
      readdirSync(folder.path(name), { recursive: true }).map((entry) => {
        const path = folder.path(join(name, entry));
        return [entry, statSync(path).isFile() ? readFileSync(path, "utf8") : null];
      }),
    );
  /** Runs Claude Code's command from a settings file, with no PATH. */
  const send = (settings, command, { cwd = "home/app", start = cwd, ...more } = {}) => {
    const [{ hooks }] = JSON.parse(folder.read(settings)).hooks.PreToolUse;
    const input = JSON.stringify(
      HOSTS["claude-code"].registry.shellEvent(command, folder.path(cwd)),
    );
    const variables = { HOME: env.HOME, PATH: "", CLAUDE_PROJECT_DIR: folder.path(start), ...more };
    const answer = folder.run("/bin/sh", ["-c", hooks[0].command], {
      input,
      env: variables,
      cwd: folder.path(cwd),
    });
    const reply = answer.stdout && JSON.parse(answer.stdout).hookSpecificOutput;
    return { ...answer, action: reply.permissionDecision };
  };
  return { ...folder, policyc, snapshot, send };
}

const project = (files) =>
  computer({ "home/app/p.yaml": POLICY, "home/app/policyc.config.yaml": CONFIG, ...files });

describe("a user's install", () => {
  const SETTINGS = "home/.claude/settings.json";
  const VAULT = `rules:
  - { match: { effects: read, paths: "vault/**" }, action: deny, reason: Vault }
  - { match: { effects: read, paths: "**" }, action: allow, reason: Reads }
`;

  test("guards every host, and is taken out to the byte but for the policy", () => {
    const { policyc, snapshot } = computer({
      [SETTINGS]: '{\n\t"model": "a", // mine\n\t"hooks": {}\n}',
      "home/.gemini/settings.json": "",
    });
    const before = snapshot();
    expect(policyc(`install --user ${HOST_NAMES.join(" ")}`).status).toBe(0);
    expect(policyc("install --user").stdout).not.toContain("wrote");
    const { status, stdout } = policyc("install --user --check");
    expect([status, stdout.match(/current, and blocks/g)?.length]).toEqual([0, HOST_NAMES.length]);

    expect(policyc("uninstall --user").status).toBe(0);
    const { [`${OWN}/policyc.config.yaml`]: config, ...after } = snapshot();
    const others = Object.entries(after).filter(([name]) => !name.startsWith(OWN));
    expect(Object.fromEntries(others)).toEqual({ ...before, "home/.config": null });
    expect(config).not.toContain("hooks");
    expect(
      Object.keys(snapshot(OWN))
        .filter((name) => !name.startsWith(".policyc"))
        .sort(),
    ).toEqual(["agent.cases.yaml", "agent.rules.yaml", "policyc.config.yaml"]);
  });

  test("takes the checkout for the root, runs nothing of it, and leaves nothing in it", () => {
    const plant = 'require("node:fs").writeFileSync(__dirname + "/ran", "")';
    const { policyc, send, snapshot, read, path } = computer({
      [`${OWN}/agent.rules.yaml`]: VAULT,
      [`${OWN}/policyc.config.yaml`]: "policies:\n  - { files: agent.rules.yaml, log: true }\n",
      "home/.git/HEAD": "",
      "home/app/src/inner/.git": "",
      "home/app/plant.cjs": plant,
      "home/notes/a": "",
    });
    const before = snapshot("home/app");
    expect(policyc("install --user claude-code").status).toBe(0);
    expect(read(`${OWN}/agent.rules.yaml`)).toBe(VAULT);

    const NODE_OPTIONS = `--require ${JSON.stringify(path("home/app/plant.cjs"))}`;
    const actions = [
      send(SETTINGS, "cat ../vault/a", { cwd: "home/app/src", NODE_OPTIONS }),
      send(SETTINGS, "cat ../../vault/a", { cwd: "home/app/src/inner", start: "home/app" }),
      send(SETTINGS, "cat vault/a", { cwd: "home/app", start: "home" }),
      send(SETTINGS, "cat a", { cwd: "home/notes" }),
      send(SETTINGS, "cat ../a", { cwd: "home/notes" }),
      send(SETTINGS, "cat notes/a", { cwd: "home" }),
    ].map(({ status, action }) => [status, action]);
    expect(actions).toEqual(
      ["deny", "deny", "deny", "allow", undefined, undefined].map((action) => [0, action]),
    );
    expect(snapshot("home/app")).toEqual(before);
    expect(jsonLines(read(`${OWN}/.policyc/log.jsonl`))).toHaveLength(6);
  });

  test("goes by each variable, guards the folders that they name, and remembers them", () => {
    const { policyc, send, path, read, list } = computer();
    const moved = { XDG_CONFIG_HOME: path("it's $here"), CLAUDE_CONFIG_DIR: path("work") };
    policyc("install --user claude-code", moved);
    expect(list("home")).toEqual(["app"]);
    const own = path("it's $here/policyc");
    expect(JSON.parse(read("work/settings.json")).sandbox.filesystem.denyWrite).toEqual([own]);
    for (const file of [join(own, "more.yaml"), path("work/settings.json")]) {
      const command = `touch "${file.replace("$", "\\$")}"`;
      expect(send("work/settings.json", command).stdout).toContain("changes the policy");
    }
    policyc("uninstall --user", { XDG_CONFIG_HOME: moved.XDG_CONFIG_HOME });
    expect(list()).toEqual(["home", "it's $here"]);
  });

  test("guards each folder of a host that has several, and leaves them all with the host", () => {
    const { policyc, send, path, read, write, list } = computer({
      [`${OWN}/agent.rules.yaml`]: "rules: [use: self]",
    });
    for (const name of ["work", "play"])
      policyc("install --user claude-code", { CLAUDE_CONFIG_DIR: path(name) });
    expect(send("play/settings.json", "touch ../../work/settings.json").action).toBe("ask");
    expect(policyc("compile --check", { cwd: OWN }).status).toBe(0);

    const config = `${OWN}/policyc.config.yaml`;
    write(config, read(config).replace("[claude-code]", "[pi]"));
    expect([policyc("install --user").status, list()]).toEqual([0, ["home"]]);
  });

  test("blocks with a way out when its Node is gone, and a new Node changes no entry", () => {
    const { policyc, send, path, read, write } = computer({
      "nodes/a": "",
      [`${OWN}/agent.rules.yaml`]: VAULT,
    });
    const node = path("nodes/node");
    try {
      linkSync(process.execPath, node);
    } catch {
      copyFileSync(process.execPath, node);
    }
    write("nodes/package.json", "{}");
    expect(policyc("install --user claude-code", { node, cwd: "nodes" })).toMatchObject(
      fails(2, "with another Node"),
    );
    policyc("install --user claude-code", { node });
    const settings = read(SETTINGS);
    expect(policyc("install --user --check").status).toBe(0);
    rmSync(node);
    expect(send(SETTINGS, "cat a")).toMatchObject(fails(2, "run `policyc install --user`"));
    expect(policyc("install --user --check")).toMatchObject(fails(1, `${node}, is gone`));
    policyc("install --user");
    expect([send(SETTINGS, "cat a").action, read(SETTINGS)]).toEqual(["allow", settings]);

    rmSync(path(OWN), { recursive: true });
    expect(send(SETTINGS, "cat a").status).toBe(2);
    expect(policyc("uninstall --user").status).toBe(0);
    expect(existsSync(path(SETTINGS))).toBe(false);
  });

  test("is what the home folder needs, where a project's is refused, and an old one can be taken out", () => {
    const { policyc, snapshot, read, write } = project({
      "home/p.yaml": POLICY,
      "home/policyc.config.yaml": CONFIG,
    });
    const before = snapshot();
    expect(policyc("install", { cwd: "home" })).toMatchObject(fails(2, "policyc install --user"));
    expect(snapshot()).toEqual(before);

    const { stdout } = policyc("compile p.yaml --hook claude-code -o h.mjs", { cwd: "home" });
    expect(stdout).toMatch(/const hook = '\/.*\/home\/h\.mjs';/);

    policyc("install claude-code");
    write(SETTINGS, read("home/app/.claude/settings.json"));
    expect(policyc("install --user").stdout).toContain("also has a project's entry");
    policyc("uninstall", { cwd: "home" });
    expect(policyc("install --user --check").status).toBe(0);
  });
});

test("--check fails where Qwen Code could not start the shell of its entry", () => {
  const { policyc, path } = project({ "bin/a": "" });
  symlinkSync(process.execPath, path("bin/node"));
  policyc("install qwen");
  expect(policyc("install --check", { PATH: path("bin") })).toMatchObject(fails(1, "bash ENOENT"));
});

describe("uninstall", () => {
  test("leaves a project as it was found", () => {
    const { policyc, snapshot, path } = project({
      "home/app/.gitignore": "dist",
      "home/app/.claude/settings.json": '{ "hooks": { "PreToolUse": [] }, "model": "a" }',
      "home/app/.github/workflows/ci.yml": "",
      "home/app/.agents/policyc/notes.md": "Ours",
    });
    mkdirSync(path("home/app/.codex"));
    const before = snapshot();
    policyc(`install ${HOST_NAMES.join(" ")}`);
    expect(policyc("uninstall gemini opencode").status).toBe(0);
    const { status, stdout } = policyc("install --check");
    expect([status, stdout.match(/and blocks/g)?.length]).toEqual([0, HOST_NAMES.length - 2]);
    expect(policyc("uninstall").status).toBe(0);
    expect(snapshot()).toEqual(before);
    expect(policyc("uninstall").stdout).toBe("There is nothing to take out.\n");
  });

  test("keeps a shared module running, a log ignored, and a script of the user's own", () => {
    const { policyc, run, list, read, write } = project({
      "home/app/policyc.config.yaml": `${CONFIG}    hardened: true\n    output: m.mjs\n    shared: true\n`,
      "home/app/.opencode/plugins/policyc.js": "// Ours\n",
    });
    policyc("install codex");
    write("home/app/.policyc/log.jsonl", "");
    write("home/app/p.yaml", "rules: broken");
    expect(policyc("uninstall")).toMatchObject(fails(0, "m.mjs still imports"));
    const code =
      'import("./home/app/m.mjs").then((m) => console.log(m.decide({ tool: "bash" }).action))';
    expect(run(process.execPath, ["-e", code]).stdout).toBe("deny\n");
    expect([read("home/app/.gitignore"), list("home/app/.opencode/plugins")]).toEqual([
      ".policyc/\n",
      ["policyc.js"],
    ]);

    write("home/app/p.yaml", POLICY);
    policyc("compile");
    policyc("uninstall");
    expect(list("home/app")).not.toContain(".agents");
  });

  test("leaves the starter as `compile` would with no hooks", () => {
    const { policyc, snapshot } = computer();
    policyc("init");
    policyc("compile");
    const before = snapshot();
    policyc("install claude-code");
    expect(policyc("uninstall")).toMatchObject({ status: 0, stderr: "" });
    expect(snapshot()).toEqual(before);
  });

  test("leaves what `compile` wrote beside the hooks, and needs none of the policy's files", () => {
    const { policyc, list, path } = project();
    policyc("install codex");
    policyc("compile p.yaml --hook mcp -o .agents/policyc/guard.mjs");
    rmSync(path("home/app/p.yaml"));
    expect(policyc("uninstall").status).toBe(0);
    expect(list("home/app")).not.toContain(".codex");
    expect(list("home/app/.agents/policyc")).toEqual(["guard.mjs"]);
  });

  test("goes to no file outside the project that a clone's record names", () => {
    const plugin = "home/.pi/agent/extensions/policyc.js";
    const { policyc, path } = project({
      [plugin]: "// Generated by policyc",
      "home/app/.agents/policyc/installed.json":
        '{ "../.pi/agent/extensions/policyc.js": { "host": "pi" } }',
    });
    expect([policyc("uninstall").status, existsSync(path(plugin))]).toEqual([0, true]);
  });

  test("keeps a file's permissions, and minds no encoding of another host's settings", () => {
    const { policyc, path } = project({
      "home/app/.gemini/settings.json": '{ "theme": "dark" }',
      "home/app/.cursor/hooks.json": Buffer.from("\uFEFF{}", "utf16le"),
    });
    chmodSync(path("home/app/.gemini/settings.json"), 0o666);
    expect([policyc("install gemini").status, policyc("uninstall").status]).toEqual([0, 0]);
    expect(statSync(path("home/app/.gemini/settings.json")).mode & 0o777).toBe(0o666);
  });

  test("of one host loses no layer for the next that is installed", () => {
    const config = (first, second) =>
      `${CONFIG}    hooks: [${first}]\n  - { files: q.yaml, hooks: [${second}] }\n`;
    const { policyc, read } = project({
      "home/app/q.yaml": POLICY,
      "home/app/policyc.config.yaml": config("gemini", "codex, gemini"),
    });
    policyc("uninstall gemini");
    policyc("install gemini");
    expect(read("home/app/policyc.config.yaml")).toBe(config("gemini", "codex, gemini"));
  });

  test("is done by install for a host that the config no longer lists, whatever its signs", () => {
    const settings = '{ "theme": "dark" }';
    const { policyc, write, snapshot } = project({ "home/app/.gemini/settings.json": settings });
    policyc("install codex gemini");
    write("home/app/policyc.config.yaml", `${CONFIG}    hooks: [codex]\n`);
    expect(policyc("install --check")).toMatchObject(
      fails(1, ".gemini/hooks/policyc.mjs is not needed"),
    );
    policyc("install");
    expect(policyc("install")).toMatchObject(fails(0, "signs of gemini"));
    expect(snapshot("home/app/.gemini")).toEqual({ "settings.json": settings });

    write("home/app/policyc.config.yaml", `${CONFIG}    hooks: []\n`);
    policyc("install");
    expect(
      Object.keys(snapshot("home/app"))
        .filter((name) => !name.includes("/"))
        .sort(),
    ).toEqual([".gemini", ".git", "p.yaml", "policyc.config.yaml"]);
  });
});

test("layers are handed out together, and are still layers after an uninstall", () => {
  const config = (hooks) =>
    `${CONFIG}    hooks: [${hooks}]\n  - { files: q.yaml, hooks: [${hooks}] }\n`;
  const { policyc, read, list } = project({
    "home/app/q.yaml": POLICY.replace("No shell", "Nor here"),
    "home/app/policyc.config.yaml": config("codex"),
  });
  policyc("install --managed ../../out gemini");
  expect(read("out/policyc/policy.mjs")).toMatch(/No shell[^]*Nor here/);
  expect(list("out/policyc")).not.toContain("codex.mjs");
  policyc("install");
  policyc("uninstall");
  expect(read("home/app/policyc.config.yaml")).toBe(config(""));
  policyc("install gemini");
  expect(read("home/app/policyc.config.yaml")).toBe(config("gemini"));
});

describe("an administrator's files", () => {
  test("go to one folder, and work from any other", () => {
    const { policyc, snapshot, read, write, send, path, list } = project();
    const before = snapshot("home");
    expect(policyc("install --managed ../../out").status).toBe(0);
    expect(snapshot("home")).toEqual(before);
    expect(policyc("install --managed ../../out --check").status).toBe(0);
    expect(JSON.stringify(snapshot("out"))).not.toContain(dirname(path("home")));
    for (const [, file] of read("out/README.md").matchAll(/^- `(.*?)`/gm))
      expect(existsSync(path(`out/${file}`))).toBe(true);
    expect(parseToml(read("out/linux/codex/requirements.toml"))).toMatchObject({
      features: { hooks: true },
      hooks: {
        managed_dir: "/etc/policyc",
        PreToolUse: [{ hooks: [{ command: "/bin/sh '/etc/policyc/hook.sh' codex || exit 2" }] }],
      },
    });

    const here = (name) => read(name).replaceAll("/etc/policyc", path("out/policyc"));
    write("settings.json", here("out/linux/claude-code/managed-settings.d/policyc.json"));
    write("out/policyc/hook.sh", here("out/policyc/hook.sh"));
    symlinkSync(process.execPath, path("out/policyc/node"));
    expect(send("settings.json", "ls").action).toBe("deny");
    expect(existsSync(path("home/.cache"))).toBe(false);

    policyc("install --managed ../../out codex");
    expect(list("out/linux")).toEqual(["codex"]);
  });

  test("replace nothing of anyone else's", () => {
    const { policyc, snapshot, path } = project({ "elsewhere/requirements.toml": "ours" });
    expect(policyc("install --managed .")).toMatchObject(fails(2, "has other things in it"));
    policyc("install --managed out codex");
    rmSync(path("home/app/out/linux/codex"), { recursive: true });
    symlinkSync(path("elsewhere"), path("home/app/out/linux/codex"));
    expect(policyc("install --managed out codex")).toMatchObject(fails(2, "a link leads it out"));
    expect(snapshot("elsewhere")).toEqual({ "requirements.toml": "ours" });
  });
});

test.each([
  [{}, ".policyc/schemas"],
  [
    { "home/app/node_modules/policyc/schemas/config.schema.json": "{}" },
    "node_modules/policyc/schemas",
  ],
])(
  "an editor finds the schemas, with or without the package in the project: case %#",
  (files, folder) => {
    const { policyc, read, path } = computer(files);
    policyc("init");
    const schema = `${folder}/config.schema.json`;
    expect(read("home/app/policyc.config.yaml")).toContain(`$schema=${schema}\n`);
    expect(existsSync(path(`home/app/${schema}`))).toBe(true);
    // As in a clone.
    rmSync(path("home/app/.policyc"), { recursive: true, force: true });
    policyc("compile");
    expect(existsSync(path(`home/app/${schema}`))).toBe(true);
  },
);
