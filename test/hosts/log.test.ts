import { execFile } from "node:child_process";
import { chmodSync, statSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { ruleOn } from "../../templates/hosts/hook.js";
import { withoutContents } from "../../templates/hosts/log-contents.js";
import { FULL_LOG_BYTES } from "../../templates/hosts/log.js";
import { jsonLines, POLICY, workspace } from "../support/cli.js";

const LOG = ".policyc/log.jsonl";
const DENY = { action: "deny", reason: "No", ruleIndex: 0 };
afterEach(() => vi.restoreAllMocks());

function project(files) {
  const folder = workspace(files);
  const send = (mode, use) =>
    ruleOn(
      { host: "codex", decide: () => DENY, mode },
      { tool: "bash", arguments: { command: "ls" }, cwd: folder.path("."), ...use },
    );
  return { ...folder, send };
}

test("an entry has the call and its decision, for its owner alone and not for git", async () => {
  const { send, read, path, list } = project();
  await send("enforce");
  expect(list()).toEqual([]);
  expect(await send("log")).toEqual({ action: "deny", reason: "No" });
  expect(statSync(path(LOG)).mode & 0o777).toBe(0o600);
  chmodSync(path(LOG), 0o644);
  expect(await send("observe")).toBeUndefined();
  await send("log", { isRepeat: true });

  const [cwd, home, { platform }] = [path("."), process.env.HOME, process];
  const call = {
    tool: "bash",
    arguments: { command: "ls" },
    cwd,
    root: cwd,
    home,
    agents: ["main"],
    platform,
  };
  const entry = {
    policycLog: 1,
    time: expect.stringMatching(/^20.*Z$/),
    host: "codex",
    call,
    decision: DENY,
  };
  expect(jsonLines(read(LOG))).toEqual([
    { ...entry, enforced: true },
    { ...entry, enforced: false },
  ]);
  expect(statSync(path(LOG)).mode & 0o777).toBe(0o600);
  expect(read(".policyc/.gitignore")).toBe("*\n");
});

const patchOf = (body) => `*** Begin Patch\n*** Update File: a\n${body}*** End Patch`;

test.each([
  ["write", { file_path: "a", anything: "secret" }, { file_path: "a", anything: "" }],
  [
    "edit",
    { edits: [{ file_path: "a", from: "secret", all: true }] },
    { edits: [{ file_path: "a", from: "", all: true }] },
  ],
  ["edit", { patch: patchOf("@@\n-secret\n") }, { patch: patchOf("") }],
  [
    "mcp__fs__put",
    { path: "a", newText: "secret", mode: "x", long: "x".repeat(1001) },
    { path: "a", newText: "", mode: "x", long: "" },
  ],
])("%s is logged without file contents", (tool, values, logged) => {
  expect(withoutContents(tool, values)).toEqual(logged);
});

test.each([
  ["cat > a <<'EOF'\n$(secret)\nEOF\nls", "cat > a <<'EOF'\nEOF\nls"],
  [
    "cd b\nmkdir c && cat <<A >> c/d\nsecret\nA\ntee e <<B\nsecret\nB",
    "cd b\nmkdir c && cat <<A >> c/d\nA\ntee e <<B\nB",
  ],
  [`apply_patch <<"A"\n${patchOf("+secret\n")}\nA`, `apply_patch <<"A"\n${patchOf("")}\nA`],
  ["cat > a <<EOF\n$(date)\nEOF"],
  ["cat <<EOF | sh > a\ndate\nEOF"],
  ["sh <<EOF\ndate\nEOF"],
  ["# cat > a <<EOF\ndate\nEOF"],
  ["echo '\ncat > a <<EOF\n'; date\nEOF"],
  ["cat > a <<EOF\nnever closed"],
])("a here-document is emptied only where nothing in it runs: %j", (command, logged = command) => {
  expect(withoutContents("bash", { command })).toEqual({ command: logged });
});

test("a log that cannot be written changes no decision, and no other file", async () => {
  const complaint = vi.spyOn(console, "error").mockImplementation(() => {});
  const linked = project({ other: "kept", ".policyc/a": "" });
  symlinkSync(linked.path("other"), linked.path(LOG));
  const piped = project({ ".policyc/a": "" });
  expect(piped.run("mkfifo", [LOG]).status).toBe(0);
  for (const { send } of [linked, piped, project({ ".policyc": "" })]) {
    expect((await send("log")).action).toBe("deny");
  }
  expect(complaint).toHaveBeenCalledTimes(3);
  expect(linked.read("other")).toBe("kept");
});

test("a full log is set aside, once any lock on it is abandoned", async () => {
  const { send, path, list } = project({ [LOG]: "", ".policyc/log.lock": "" });
  truncateSync(path(LOG), FULL_LOG_BYTES);
  await send("log");
  expect(list(".policyc")).toEqual(["log.jsonl", "log.lock"]);
  utimesSync(path(".policyc/log.lock"), 0, 0);
  await send("log");
  expect(list(".policyc")).toEqual(["log.1.jsonl"]);
});

test("hooks that run at once lose and split no line, while the log fills", async () => {
  const { path, read } = project();
  const writer = `import { appendToLog } from "${pathToFileURL(resolve("dist/templates/hosts/log.js"))}";
    for (let n = 0; n < 100; n++)
      await appendToLog(".", () => ({ id: process.pid + " " + n, text: "x".repeat(30000) }));`;
  const run = () =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", writer], {
      cwd: path("."),
    });
  await Promise.all([run(), run(), run(), run()]);
  const entries = jsonLines(read(".policyc/log.1.jsonl") + read(LOG));
  expect(new Set(entries.map(({ id }) => id)).size).toBe(400);
});

test("eval and diff --replay read a log, and skip a call that was too long for it", async () => {
  const { send, policyc, write } = project({ "old.yaml": POLICY, "new.yaml": "rules: []" });
  await send("log");
  await send("log", { arguments: { command: "a".repeat(70_000) } });
  await send("log", { tool: "read" });
  const { stdout, stderr } = policyc(`eval old.yaml --input ${LOG}`);
  expect(jsonLines(stdout).map(({ action }) => action)).toEqual(["deny", "passthrough"]);
  expect(stderr).toContain(`${LOG}:2: note: skipped`);
  const { replay } = JSON.parse(
    policyc(`diff old.yaml new.yaml --replay ${LOG} --format json`).stdout,
  );
  expect(replay).toMatchObject({ total: 2, changed: 1 });

  write(LOG, '{"policycLog":2}\n');
  expect(policyc(`eval old.yaml --input ${LOG}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${LOG}:1: the log has version 2`),
  });
});
