import { spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { PROGRAM_FILES } from "./files.js";

const NOT_INSTALLED = 127;
const MAKE_REPOSITORY =
  "git init -q && git config user.name a && git config user.email a@example.com && git commit --allow-empty -m first";

function makeFixture() {
  const folder = mkdtempSync(join(tmpdir(), "policyc-programs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "dir"));
  for (const file of ["a", "b", "dir/c"]) writeFileSync(join(folder, file), "one\ntwo\n");
  return folder;
}

function runIn(cwd, command) {
  const env = { PATH: process.env.PATH, HOME: cwd };
  return spawnSync("bash", ["-c", command], { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
}

/** A folder's times change with its entries, so only its mode counts. */
function snapshot(folder) {
  const entries = readdirSync(folder, { recursive: true }).map((path) => {
    const stats = lstatSync(join(folder, path));
    const { mode, ino, size, mtimeMs } = stats;
    return [path, String(stats.isDirectory() ? mode : [mode, ino, size, mtimeMs])];
  });
  return new Map(entries);
}

function changesBetween(before, after) {
  const written = [...after.keys()].filter((path) => before.get(path) !== after.get(path));
  const deleted = [...before.keys()].filter((path) => !after.has(path));
  return [
    ...written.map((path) => ({ kind: "write", path })),
    ...deleted.map((path) => ({ kind: "delete", path })),
  ];
}

function covers(claim, { kind, path }) {
  const [role, subject] = claim.split(" ");
  // The table's `.git` stands for git's own files.
  if (role === kind && subject === ".git") return path.startsWith(".git/");
  if (role === kind) return subject === path || subject === "unknown";
  return role === `${kind}-all` && (subject === "." || `${path}/`.startsWith(`${subject}/`));
}

describe.each(PROGRAM_FILES.filter(({ data }) => data.tried))("$path", ({ data }) => {
  test.for(Object.entries(data.tried))("%s", ([command, claims], { skip }) => {
    const cwd = makeFixture();
    if (command.startsWith("git ")) runIn(cwd, MAKE_REPOSITORY);
    const before = snapshot(cwd);
    const { status, stderr } = runIn(cwd, command);
    if (status === NOT_INSTALLED) skip();
    expect(status, String(stderr)).toBe(0);

    const changes = changesBetween(before, snapshot(cwd));
    const unclaimed = changes.filter((change) => !claims.some((claim) => covers(claim, change)));
    // A file that is written and then deleted shows only as deleted.
    const unmet = claims
      .filter((claim) => /^(?:write|delete)/.test(claim))
      .filter((claim) => !claims.includes(claim.replace(/^write/, "delete")) || /^d/.test(claim))
      .filter((claim) => !changes.some((change) => covers(claim, change)));
    expect({ unclaimed, unmet }).toEqual({ unclaimed: [], unmet: [] });
  });
});
