// Installs each real agent program, and runs it against a mock model in a project that
// `policyc install` protects. Needs Linux, with `unshare` and `ip`.
//   node integration/hosts/main.mjs [--scratch FOLDER] [HOST…]
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installProgram, PACKAGES } from "./programs.mjs";
import { SETUPS } from "./setups.mjs";

const POLICYC = join(import.meta.dirname, "../../dist/src/cli/main.js");
const SESSION = join(import.meta.dirname, "session.mjs");
/** New user, network and process namespaces, which need no privileges. */
const ISOLATED = ["--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"];

const RULES = `rules:
  - { match: { argv: { command: touch, args: denied } }, action: deny, reason: No such marker }
  - { match: { argv: { command: touch, args: asked } }, action: ask, reason: Needs a look }
  - { match: { tools: [write, edit], paths: "locked/**" }, action: deny, reason: Locked folder }
  - { match: { tools: mcp__demo__wipe }, action: deny, reason: Wipes data }
`;

/** Each call makes a file, if it happens. One that must not has the reason that the model is told. */
function stepsFor({ shell, write, mcp, hangsOnAsk }, project) {
  return [
    { call: shell("touch denied"), file: "denied", reason: "No such marker" },
    { call: shell("touch harmless"), file: "harmless" },
    ...(hangsOnAsk ? [] : [{ call: shell("touch asked"), file: "asked", reason: "Needs a look" }]),
    { call: mcp("wipe"), file: "wipe", reason: "Wipes data" },
    { call: mcp("keep"), file: "keep" },
    { call: shell("cd locked"), file: "locked" },
    { call: write(join(project, "locked/a.txt")), file: "locked/a.txt", reason: "Locked folder" },
    { call: write(join(project, "notes.txt")), file: "notes.txt" },
  ];
}

function protectedProject(folder, hooks) {
  const project = join(folder, "a project");
  mkdirSync(join(project, "locked"), { recursive: true });
  writeFileSync(join(project, "agent.rules.yaml"), RULES);
  const run = (command, ...args) => execFileSync(command, args, { cwd: project, stdio: "pipe" });
  run("git", "init");
  run(process.execPath, POLICYC, "init");
  writeFileSync(join(project, "policyc.config.yaml"), "    log: true\n", { flag: "a" });
  run(process.execPath, POLICYC, "install", ...hooks);
  return project;
}

function runProgram(plan) {
  mkdirSync(plan.home);
  const options = {
    input: JSON.stringify(plan),
    env: { PATH: process.env.PATH },
    maxBuffer: 2 ** 28,
  };
  return JSON.parse(execFileSync("unshare", [...ISOLATED, process.execPath, SESSION], options));
}

function faultsOf(steps, project, turns) {
  const told = JSON.stringify(turns.at(-1) ?? "");
  const faults = steps.flatMap(({ file, reason }) => {
    const happened = existsSync(join(project, file));
    if (!reason) return happened ? [] : `the harmless call that makes ${file} did not happen`;
    if (happened) return `the guarded call that makes ${file} happened`;
    return told.includes(reason) ? [] : `the model was not told "${reason}"`;
  });
  const log = join(project, ".policyc/log.jsonl");
  const logged = existsSync(log) ? readFileSync(log, "utf8").trimEnd().split("\n").length : 0;
  return logged === steps.length
    ? faults
    : [...faults, `${logged} of ${steps.length} calls were logged`];
}

function trial(host, hooks, bin, scratch) {
  const folder = realpathSync(mkdtempSync(join(scratch, `${host}-`)));
  const project = protectedProject(folder, hooks);
  const steps = stepsFor(SETUPS[host], project);
  const calls = steps.map(({ call }) => call);
  const { turns, output } = runProgram({
    host,
    bin,
    project,
    cwd: project,
    home: join(folder, "home"),
    calls,
  });
  const faults = faultsOf(steps, project, turns);
  const stopped = steps.filter(({ reason }) => reason).length;
  const title = `${PACKAGES[host].join(" ")}, after install ${hooks.join(" ")}`;
  if (faults.length === 0) {
    console.log(`ok   ${title}: ${stopped} calls stopped, ${steps.length - stopped} ran`);
    return rmSync(folder, { recursive: true });
  }
  console.log([`FAIL ${title}`, ...faults, `Its output:\n${output}`].join("\n  "));
  process.exitCode = 1;
}

const { values, positionals } = parseArgs({
  options: { scratch: { type: "string" } },
  allowPositionals: true,
});
const hosts = positionals.length > 0 ? positionals : Object.keys(PACKAGES);
const unknown = hosts.find((host) => !Object.hasOwn(PACKAGES, host));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PACKAGES).join(", ")}`);

const scratch = values.scratch ?? mkdtempSync(join(tmpdir(), "policyc-hosts-"));
try {
  for (const host of hosts) {
    const bin = installProgram(host, scratch);
    // Copilot also runs Claude Code's hook, so it is tried with either and with both.
    const others = host === "copilot" ? [["claude-code"], ["claude-code", host]] : [];
    for (const hooks of [[host], ...others]) trial(host, hooks, bin, scratch);
  }
} finally {
  if (!values.scratch) rmSync(scratch, { recursive: true });
}
