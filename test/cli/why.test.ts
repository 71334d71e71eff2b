import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { POLICYC, workspace } from "../support/cli.js";

const rules = (match, action = "deny") =>
  `rules:\n  - { match: ${match}, action: ${action}, reason: Why }\n`;
const config = (more = "") =>
  `version: 1\npolicies:\n  - { files: own.yaml, hooks: [claude-code, codex]${more} }\n`;

function project(files) {
  const space = workspace({ "app/.git/HEAD": "", "app/sub/a": "", "home/a": "", ...files });
  const env = { PATH: process.env.PATH, HOME: space.path("home") };
  const options = { cwd: space.path("app/sub"), env };
  const policyc = (...args) => space.run(process.execPath, [POLICYC, ...args], options);
  const why = (...args) => {
    const { status, stdout, stderr } = policyc("why", ...args);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    return stdout;
  };
  const send = (script, tool_name, tool_input) => {
    const input = JSON.stringify({ cwd: options.cwd, tool_name, tool_input });
    return space.run(process.execPath, [space.path(script)], { ...options, input }).stdout;
  };
  return { ...space, policyc, why, send };
}

test("it asks from this folder, and tells when the hook is behind its policy", () => {
  const { policyc, why, write } = project({
    "app/policyc.config.yaml": config(),
    "app/own.yaml": rules("{ paths: keys/** }"),
  });
  expect(why("cat ../keys/a")).toMatch(/Answer: deny[^]*Rule: +\.\.\/own\.yaml:2[^]*not compiled/);
  expect(policyc("compile").status).toBe(0);
  expect(why("cat keys/a")).toMatch(/Answer: passthrough(?![^]*Note:)/);
  write("app/own.yaml", rules("{ paths: sub/keys/** }"));
  expect(why("cat keys/a")).toMatch(/Answer: deny[^]*older than the policy.*`policyc compile`/);
  expect(policyc("why")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no log: add `log: true`.*policyc why '/),
  });
  expect(policyc("why", "ls", "--host", "gemini").stderr).toContain("no policy here has a hook");
});

test("with no command, it takes the last stop in the log", () => {
  const { policyc, why, send, read, write } = project({
    "app/policyc.config.yaml": config(", log: true"),
    "app/own.yaml": rules("{ paths: keys/** }"),
  });
  policyc("compile");
  expect(policyc("why").stderr).toContain("no stopped call");
  send("app/.codex/policyc.mjs", "Bash", { command: "API_TOKEN=abcdef frob ../keys/a" });
  send("app/.claude/hooks/policyc.mjs", "Write", { file_path: "../keys/b", content: "text" });
  send("app/.claude/hooks/policyc.mjs", "Bash", { command: "ls" });
  write("app/.policyc/log.jsonl", `${read("app/.policyc/log.jsonl")}{"policycLog":1,"ti`);
  expect(why()).toMatch(/^Call: +write .*\nFrom: +claude-code, [^]*paths: keys\/b \}/);
  expect(why("--host", "codex")).toMatch(/^Call: +API_TOKEN=REDACTED[^]*Note: +The log masks/);
  write("app/own.yaml", "rules: [{ match: { tools: frob }, action: ask, reason: Why }]");
  expect(why()).toMatch(/Answer: passthrough[^]*answer then was deny/);
});

test("a user's hook and a baseline outside the project count too", () => {
  const { policyc, why, path } = project({
    "home/.config/policyc/policyc.config.yaml": config(),
    "home/.config/policyc/own.yaml": rules("{ paths: keys/** }"),
    "app/policyc.config.yaml": `${config()}  - { files: ../company.yaml, hooks: [codex] }\n`,
    "app/own.yaml": rules("{ tools: bash }", "allow"),
    "company.yaml": rules("{ argv: { command: frob } }"),
  });
  const users = path("home/.config/policyc");
  expect(why("cat ../keys/a")).toContain(
    `put this above ${users}/own.yaml:2, and run \`policyc compile --config '${users}/policyc.config.yaml'\``,
  );
  expect(why("frob")).toContain("Answer: allow");
  expect(why("frob", "--host", "codex")).toMatch(/Layer: +company[^]*No rule of yours/);
  expect(policyc("why", "").status).toBe(2);
});

test("a host meets the hook that it borrows, beside one of its own", () => {
  const { why } = project({
    "home/.config/policyc/policyc.config.yaml": "policies: [{ files: own.yaml, hooks: [copilot] }]",
    "home/.config/policyc/own.yaml": rules("{ tools: bash }", "allow"),
    "app/policyc.config.yaml": config(),
    "app/own.yaml": rules("{ argv: { command: frob } }"),
  });
  expect(why("frob", "--host", "copilot")).toContain("Answer: deny");
});

test("an administrator's hook counts, also where there is no other", () => {
  const { policyc, path, run, send, write } = project({
    "admin/policyc.config.yaml": `${config(", log: true")}  - { files: more.yaml, hooks: [codex] }\n`,
    "admin/own.yaml": rules("{ paths: keys/** }"),
    "admin/more.yaml": rules("{ argv: { command: frob } }", "ask"),
  });
  policyc("install", "--managed", path("etc"), "--config", path("admin/policyc.config.yaml"));
  const why = (command, host = "codex") => {
    const args = [command, { tool: "bash", host }, path("etc/policyc")];
    const code = `import { explanationOf } from "${pathToFileURL(resolve("dist/src/cli/why.js"))}";
      const [command, ...rest] = ${JSON.stringify(args)};
      console.log(await explanationOf(command ?? undefined, ...rest));`;
    const options = { cwd: path("app/sub"), env: { HOME: path("home") } };
    const { stdout, stderr } = run(process.execPath, ["--input-type=module", "-e", code], options);
    expect(stderr).toBe("");
    return stdout;
  };
  const denial =
    /Answer: deny\nLayer: +the administrator's hook[^]*\[own\] Why[^]*No rule of yours/;
  expect(why("cat ../keys/a")).toMatch(denial);
  expect(why("frob", "claude-code")).toContain("Answer: passthrough");
  send("etc/policyc/codex.mjs", "Bash", { command: "cat ../keys/b" });
  expect(why(undefined)).toMatch(/^Call: +cat ..\/keys\/b\n.*\nAnswer: deny/);

  write("app/policyc.config.yaml", config());
  write("app/own.yaml", rules("{ tools: bash }", "allow"));
  expect(why("cat ../keys/a")).toMatch(denial);
  expect(why("ls")).toContain("Answer: allow");
  write("app/own.yaml", rules("{ tools: bash }"));
  expect(why("frob")).toMatch(
    /Answer: deny[^]*Also: +the administrator's.*asks.*\n\nNo rule of yours/,
  );
});

test("with no hook, it says how to get one", () => {
  const { status, stderr } = project().policyc("why", "ls");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/`policyc init` and `policyc inst/)]);
});
