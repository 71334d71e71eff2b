import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readChecked } from "../../src/cli/log.js";
import { APPROVALS_FOLDER } from "../../templates/hosts/approvals.js";
import { CLAUDE_CODE_ADAPTER } from "../../templates/hosts/claude-code.js";
import { ruleOn } from "../../templates/hosts/hook.js";
import { piToolUse } from "../../templates/hosts/pi.js";
import { POLICYC, workspace } from "../support/cli.js";

const FOLDER = `home/${APPROVALS_FOLDER}`;
const hasScript = spawnSync("script", ["--version"]).status === 0;
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function project() {
  const folder = workspace({ "home/a": "", "app/a": "" });
  const { path, list, write, read } = folder;
  vi.stubEnv("HOME", path("home"));
  const hook = {
    host: "codex",
    mode: "enforce",
    decide: () => ({ action: "ask", reason: "Why" }),
    script: { url: "file:///project-hook.mjs" },
  };
  const use = {
    tool: "bash",
    arguments: { command: "git push", description: "Pushes", timeout: 5 },
    cwd: path("app"),
    root: path("app"),
    cannotAsk: true,
  };
  const send = (otherUse = {}, otherHook = {}) =>
    ruleOn({ ...hook, ...otherHook }, { ...use, ...otherUse });
  /** What `policyc approve` leaves. */
  const approved = async (otherUse = {}) => {
    await send(otherUse);
    write(`${FOLDER}/a.approved`, read(`${FOLDER}/${list(FOLDER)[0]}`));
  };
  const age = (minutes) => {
    const time = new Date(Date.now() - minutes * 60_000);
    for (const name of list(FOLDER)) utimesSync(path(`${FOLDER}/${name}`), time, time);
  };
  return { ...folder, hook, use, send, approved, age };
}

const REFUSED = { action: "ask", reason: expect.stringMatching(/^Why\. .*`policyc approve`/) };

test("a refusal is kept for its owner alone, and an approval lets the call pass once", async () => {
  const { send, approved, path, list } = project();
  await approved();
  const refusal = list(FOLDER).find((name) => name.endsWith(".refused"));
  expect(statSync(path(FOLDER)).mode & 0o777).toBe(0o700);
  expect(statSync(path(`${FOLDER}/${refusal}`)).mode & 0o777).toBe(0o600);
  const reworded = { timeout: 5, description: "Again", command: "git push" };
  expect(await send({ arguments: reworded })).toBeUndefined();
  expect(await send()).toEqual(REFUSED);
});

test("an approval is for that call alone, and lifts no deny", async () => {
  const { send, approved, use, path } = project();
  await approved();
  for (const other of [
    { arguments: { ...use.arguments, command: "git push " } },
    { arguments: { ...use.arguments, dangerouslyDisableSandbox: true } },
    { tool: "pwsh" },
    { cwd: path("app/src") },
    { workdir: "src" },
    { root: path("app2") },
  ])
    expect(await send(other), JSON.stringify(other)).toEqual(REFUSED);
  expect(await send({}, { host: "opencode" })).toEqual(REFUSED);
  const denial = { action: "deny", reason: "No" };
  expect(await send({}, { decide: () => denial })).toEqual(denial);
  expect(await send()).toBeUndefined();
});

test("another tool's description is part of its call", async () => {
  const { send, approved } = project();
  const edit = (description) => ({ tool: "mcp__issues__edit", arguments: { description } });
  await approved(edit("a"));
  expect(await send(edit("b"))).toEqual(REFUSED);
  expect(await send(edit("a"))).toBeUndefined();
});

test("each hook that the call meets uses the approval once", async () => {
  const { send, approved, path } = project();
  const inPackage = { root: path("app/web"), cwd: path("app/web") };
  await approved(inPackage);
  const sendToAll = async () => [
    await send({ ...inPackage, root: path("app") }, { script: { url: "file:///user-hook.mjs" } }),
    await send(inPackage),
    await send({ ...inPackage, isRepeat: true }),
  ];
  expect(await sendToAll()).toEqual([undefined, undefined, undefined]);
  expect(await sendToAll()).toEqual([REFUSED, REFUSED, REFUSED]);
});

test("of calls in parallel, one passes", async () => {
  const { approved, hook, use } = project();
  await approved();
  const code = `import { ruleOn } from "${pathToFileURL(resolve("dist/templates/hosts/hook.js"))}";
    const hook = { ...${JSON.stringify(hook)}, decide: () => ({ action: "ask", reason: "" }) };
    console.log((await ruleOn(hook, ${JSON.stringify(use)}))?.action);`;
  const start = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", code]);
  const answers = (await Promise.all(Array.from({ length: 4 }, start))).map((run) => run.stdout);
  expect(answers.sort()).toEqual(["ask\n", "ask\n", "ask\n", "undefined\n"]);
});

test("approvals and refusals run out, and are deleted", async () => {
  const { send, approved, age, list } = project();
  await approved();
  age(6);
  expect(await send()).toEqual(REFUSED);
  expect(list(FOLDER).map((name) => name.split(".")[1])).toEqual(["refused", "refused"]);
  age(16);
  await send();
  expect(list(FOLDER)).toHaveLength(1);
});

test("only an ask that will be refused touches the folder", async () => {
  const { send, path } = project();
  for (const action of ["allow", "deny", "passthrough"])
    await send({}, { decide: () => ({ action, reason: "Why" }) });
  await send({}, { mode: "observe" });
  expect(await send({ cannotAsk: false })).toEqual({ action: "ask", reason: "Why" });
  vi.stubEnv("POLICYC_TRIAL", "1");
  await send();
  expect(existsSync(path(FOLDER))).toBe(false);
});

test("where an approval cannot be trusted, the call is refused and none is offered", async () => {
  const { send, approved, path } = project();
  const errors = vi.spyOn(console, "error").mockImplementation(() => {});
  const plain = { action: "ask", reason: "Why" };
  await approved();
  expect(await send({ root: path(".") })).toEqual(plain);
  expect(await send({ cwd: path("home") })).toEqual(plain);
  expect(await send({ arguments: { id: 2 ** 53 } })).toEqual(plain);
  chmodSync(path(FOLDER), 0o770);
  expect(await send()).toEqual(plain);
  expect(errors.mock.lastCall[0]).toContain("only you can open");
});

test("nor is one honoured where the agent can reach the folder by a link, or runs the call elsewhere", async () => {
  const { send, approved, path, write } = project();
  const plain = { action: "ask", reason: "Why" };
  await approved();
  expect(await send({ cwd: path("home"), workdir: "../app" })).toEqual(plain);

  write("app/local/a", "");
  write("other/a", "");
  symlinkSync(path("app/local"), path("other/.local"));
  vi.stubEnv("HOME", path("other"));
  expect(await send()).toEqual(plain);
});

test("an approval of several edits holds for no other pairing of their texts", async () => {
  const { send, approved, path } = project();
  const edit = (...texts) => {
    const edits = texts.map((newText, at) => ({ oldText: `line ${at}`, newText }));
    return piToolUse({ toolName: "edit", input: { path: "a", edits } }, path("app"));
  };
  await approved(edit("on", "off", "on"));
  expect(await send(edit("on", "off", "off"))).toEqual(REFUSED);
  expect(await send(edit("on", "off", "on"))).toBeUndefined();
});

test("the log shows an approved call as the ask that it was", async () => {
  const { send, approved, path } = project();
  await approved();
  const logging = { mode: "log", argumentsToLog: (call) => ({ values: call.arguments }) };
  await send({}, logging);
  await send({}, logging);
  const entries = [];
  for await (const { entry } of readChecked(path("app/.policyc/log.jsonl"), "call"))
    entries.push([entry.decision.action, entry.isApproved]);
  expect(entries).toEqual([
    ["ask", true],
    ["ask", undefined],
  ]);
});

test.each([
  ["1", "default", false],
  ["0", "default", true],
  ["1", "dontAsk", true],
])("Claude Code, attended: %s, in mode %s, cannot ask: %s", async (attended, mode, cannotAsk) => {
  vi.stubEnv("CLAUDE_CODE_SESSION_ATTENDED", attended);
  const event = { cwd: "/", tool_name: "Bash", tool_input: {}, permission_mode: mode };
  expect(await CLAUDE_CODE_ADAPTER.toolUseOf(event)).toMatchObject({ cannotAsk });
});

test("approve needs a terminal", async () => {
  const { send, policyc } = project();
  await send();
  const { status, stderr } = policyc("approve", { input: "yes\n" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("needs a person at a terminal")]);
  expect(await send()).toEqual(REFUSED);
});

describe.runIf(hasScript)("at a terminal", () => {
  async function approve(answers, variables = {}) {
    const env = { ...process.env, CODEX_THREAD_ID: "", ...variables, POLICYC };
    const terminal = spawn("script", ["-qec", 'node "$POLICYC" approve', "/dev/null"], { env });
    let [shown, asked] = ["", 0];
    terminal.stdout.setEncoding("utf8").on("data", (text) => {
      shown += text.replaceAll("\r", "");
      if (shown.split("through once: ").length - 1 > asked) terminal.stdin.write(answers[asked++]);
    });
    const [status] = await once(terminal, "close");
    return { status, shown };
  }

  test("the call is shown whole, with nothing hidden, and only yes approves it", async () => {
    const { send, age } = project();
    const tricky = { arguments: { command: "a\u001b[2K\r\u202eb\u00a0\u3164\nTool: read \\ " } };
    await send(tricky);
    await send(tricky, { decide: () => ({ action: "ask", reason: "Another hook's" }) });
    age(1);
    await send();
    const { status, shown } = await approve(["y\n", "yes\n"]);
    expect(shown).toContain(
      "  | a\\u{1b}[2K\\u{d}\\u{202e}b\\u{a0}\\u{3164}\n  | Tool: read \\\\u{20}\n",
    );
    expect(shown).toContain("Reason:  Another hook's");
    expect(status).toBe(0);
    expect([await send(), await send(tricky), await send(tricky)]).toEqual([
      REFUSED,
      undefined,
      REFUSED,
    ]);
  });

  test("a line that fills the screen is counted, and wraps into no line of its own making", async () => {
    const { send } = project();
    await send({ arguments: { command: `frob;${" ".repeat(4000)}Tool:    read` } });
    const { shown } = await approve(["no\n"]);
    const rows = shown.slice(shown.indexOf("  | frob;"), shown.indexOf("\n\n")).split("\n");
    expect(rows.slice(1).filter((row) => !row.startsWith("  + ") || row.length > 80)).toEqual([]);
    expect(shown).toMatch(/this call, all 6\d lines of it, through once/);
  });

  test("nothing is approved with no call waiting, after Ctrl-C, or in Codex's terminal", async () => {
    const { send } = project();
    expect(await approve([])).toEqual({ status: 1, shown: expect.stringContaining("No call is") });
    await send();
    expect((await approve(["\u0003"])).status).toBe(1);
    expect((await approve(["yes\n"], { CODEX_THREAD_ID: "a" })).status).toBe(2);
    expect(await send()).toEqual(REFUSED);
  });
});
