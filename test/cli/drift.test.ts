import { copyFileSync, rmSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { jsonLines } from "../support/cli.js";
import { config, hooked, onCommand, rules } from "../support/hooked.js";

const POLICY = rules(onCommand("aa", "deny"), onCommand("bb", "allow"), onCommand("cc", "ask"));

function compiled(entry = "files: p.yaml, hooks: [claude-code]", files = {}) {
  const project = hooked({
    "app/p.yaml": POLICY,
    "app/policyc.config.yaml": config(entry),
    ...files,
  });
  project.compile();
  return project;
}

test("after an edit with no compile, denies hold and all else asks", () => {
  const { bash, write, read, list, compile, path } = compiled();
  const generated = () =>
    list("app/.agents/policyc").map((name) => read(`app/.agents/policyc/${name}`));
  const before = generated();
  write("app/p.yaml", POLICY + onCommand("dd", "deny"));
  const notice = `ask: p.yaml has changed since this hook was compiled. The user must run \`policyc compile\` in ${path("app/")}`;
  expect(["aa", "bb", "cc", "dd"].map((command) => bash(command))).toEqual([
    "deny: deny",
    notice,
    `${notice}. Also: ask`,
    notice,
  ]);
  compile();
  expect([bash("bb"), bash("dd")]).toEqual(["allow: allow", "deny: deny"]);
  expect(generated().filter((text) => !before.includes(text)).length).toBeLessThanOrEqual(2);
});

test("line ends, a BOM and missing sources change nothing", () => {
  const { bash, write, read, policyc, path } = compiled();
  const names = ["app/p.yaml", "app/policyc.config.yaml"];
  for (const name of names) write(name, `\uFEFF${read(name).replaceAll("\n", "\r\n")}`);
  expect([bash("bb"), policyc("compile --check").status]).toEqual(["allow: allow", 0]);
  for (const name of names) rmSync(path(name));
  expect(bash("bb")).toBe("allow: allow");
});

test("the config, a program file and a glob's new file count too", () => {
  const entry =
    'files: [p.yaml, "team/*/*.yaml", "!**/draft.yaml"], programs: own.yaml, hooks: [claude-code]';
  const files = { "app/team/a/x.yaml": "rules: []", "app/own.yaml": "programs: { zap: {} }" };
  const { bash, write, read, path } = compiled(entry, files);
  for (const name of ["policyc.config.yaml", "own.yaml"]) {
    const text = read(`app/${name}`);
    write(`app/${name}`, `${text} `);
    expect(bash("bb")).toContain(`ask: ${name} has changed`);
    write(`app/${name}`, text);
  }
  write("app/team/a/draft.yaml", "rules: []");
  rmSync(path("app/team/a/x.yaml"));
  expect(bash("bb")).toBe("allow: allow");
  write("app/team/b/y.yaml", "rules: []");
  expect(bash("bb")).toContain("ask: team/b/y.yaml has changed");
});

test("a hook that observes says so in its log, and stops nothing", () => {
  const { bash, write, read } = compiled("files: p.yaml, hooks: [claude-code], observe: true");
  write("app/p.yaml", "rules: []");
  expect(bash("bb")).toBe("none");
  expect(jsonLines(read("app/.policyc/log.jsonl"))).toMatchObject([
    {
      decision: { action: "ask", reason: expect.stringContaining("has changed") },
      enforced: false,
    },
  ]);
});

test("a plugin notices an edit while it runs, and asks for a restart", () => {
  const { path, run, options } = compiled("files: p.yaml, hooks: [opencode]");
  copyFileSync(path("app/.opencode/plugins/policyc.js"), path("app/.opencode/plugins/policyc.mjs"));
  const script = `import { appendFileSync } from "node:fs";
    const { Policy } = await import("${pathToFileURL(path("app/.opencode/plugins/policyc.mjs")).href}");
    const before = (await Policy({ directory: process.cwd() }))["tool.execute.before"];
    const ask = () => before({ tool: "bash" }, { args: { command: "bb" } }).then(() => "ran", String);
    console.log(await ask());
    appendFileSync("p.yaml", "# An edit");
    console.log(await ask());`;
  expect(run(process.execPath, ["--input-type=module", "-e", script], options).stdout).toMatch(
    /^ran\n.*p.yaml has changed.*and restart the agent/,
  );
});

test("a hook that stands alone knows its sources too", () => {
  const { bash, write, policyc } = hooked({ "app/p.yaml": POLICY });
  policyc("compile p.yaml --hook claude-code -o out/hook.mjs");
  expect(bash("bb", "out/hook.mjs")).toBe("allow: allow");
  write("app/p.yaml", "rules: []");
  expect(bash("bb", "out/hook.mjs")).toMatch(/^ask: ..\/p.yaml has changed.*that wrote hook.mjs/);
});

test("a user's hook names the user's config folder", () => {
  const folder = "home/.config/policyc";
  const { bash, write, policyc, path } = hooked({
    "app/keep": "",
    [`${folder}/p.yaml`]: POLICY,
    [`${folder}/policyc.config.yaml`]: config("files: p.yaml"),
  });
  const script = path(`${folder}/.agents/policyc/claude-code.mjs`);
  policyc("install --user claude-code codex");
  policyc("uninstall --user codex");
  expect(bash("bb", script)).toBe("allow: allow");
  write(`${folder}/p.yaml`, "rules: []");
  expect(bash("bb", script)).toContain(`run \`policyc compile\` in ${path(folder)}`);
  policyc(`compile --config ../${folder}/policyc.config.yaml`);
  expect(bash("bb", script)).toBe("none");
});

test("the MCP guard keeps a call from its server", () => {
  const { write, policyc, run, options } = hooked({ "app/p.yaml": POLICY });
  policyc("compile p.yaml --hook mcp -o guard.mjs");
  const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "add" } };
  const echo = [process.execPath, "-e", "process.stdin.pipe(process.stdout)"];
  const output = () =>
    run(process.execPath, ["guard.mjs", "demo", "--", ...echo], {
      ...options,
      input: `${JSON.stringify(call)}\n`,
    }).stdout;
  expect(output()).toContain("tools/call");
  write("app/p.yaml", "rules: []");
  expect(output()).toMatch(/^(?!.*tools\/call).*p.yaml has changed.*restart the agent/s);
});

test("the edit that install or uninstall makes to the config leaves no other hook behind", () => {
  const { bash, policyc, compile } = hooked({
    "app/p.yaml": POLICY,
    "app/policyc.config.yaml": config(
      "files: p.yaml, hooks: [gemini]",
      "files: p.yaml, hooks: [claude-code]",
      "files: p.yaml, hook: mcp, output: guard.mjs",
    ),
  });
  compile();
  for (const line of ["install codex", "uninstall codex"]) {
    expect(policyc(line).status).toBe(0);
    expect([bash("bb"), policyc("compile --check").status]).toEqual(["allow: allow", 0]);
  }
});
