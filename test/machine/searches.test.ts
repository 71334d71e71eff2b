import { existsSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bashIn, scratchHome, tool } from "./disk.js";

const disk = scratchHome(({ files, write, link, commit, git, path }) => {
  write("app/.gitignore", ".env\nbuild\n");
  files("app/src/a.ts", "app/test/fixture.key", "app/linked/a", "notes/diary.txt", ".ssh/id");
  files("app/api/main.go", "app/nested/inner/tracked.key", "app/taken/a");
  link("app/linked/key", "../../.ssh/id");
  link("app/outward/notes", "../../notes");
  link("app/round/again", ".");
  commit("app/nested/inner");
  commit("app");
  files(
    "app/api/.env",
    "app/new/a.key",
    "app/build/deep/b.key",
    "app/hidden/.c/d.key",
    "app/taken/.env",
  );
  write("app/taken/.ignore", "!.env\n");
  write("monitor", `#!/bin/sh\ntouch '${path("marker")}'\n`);
  git("app", "config", "core.fsmonitor", `'${path("monitor")}'`);

  for (const name of ["clones/plain", "clones/signed-in"]) {
    files(`${name}/a.txt`);
    commit(name);
  }
  git("clones/plain", "remote", "add", "origin", "ssh://git@a.example:22/b");
  git("clones/signed-in", "remote", "add", "origin", "https://dev:made-up@a.example/b");

  files("plain/a/.env", "plain/b/c.txt", "wide/all/.env");
  for (let at = 0; at < 3000; at++) files(`wide/all/many/${at}.txt`);
  files("wide/flat/.env");
  for (let at = 0; at < 7000; at++) files(`wide/flat/${at}.txt`);
});

describe("a search reads the untracked files in its folder", () => {
  disk.decides({
    ask: [
      "grep -r KEY api",
      "grep -r KEY ap*",
      "cd api && grep -r KEY",
      "grep -r KEY build/deep",
      "rg KEY new",
      "diff -r api src",
      "tar czf out.tgz api",
      "zip -r out.zip api",
      "rsync -a api/ copy",
      "git grep --no-index KEY api",
      tool("grep", { pattern: "KEY", path: "new" }),
    ],
    allow: [
      "grep -r KEY src",
      "grep -r KEY test",
      "grep -r KEY nested",
      "ls -R api",
      "find api",
      "cp -r api copy",
    ],
  });
});

describe("what the program skips is skipped", () => {
  disk.decides({
    allow: [
      "grep -r KEY api --include='*.go'",
      "grep -r KEY api --exclude=.env",
      "grep -r KEY build --exclude-dir=deep",
      "rg KEY api hidden",
      "rg --hidden KEY api",
      "rg -u KEY api",
      "rg KEY new -g '!*.key'",
      "git grep KEY api new",
      "git grep --untracked KEY api",
      "tar czf out.tgz --exclude=.env api",
      "rsync -a --exclude=.env api/ copy",
      "grep -r KEY linked outward",
      tool("grep", { pattern: "KEY", path: "api" }),
    ],
    ask: [
      "grep -r KEY api --exclude=main.go --include='*.go'",
      "grep -r KEY api --exclude-dir=.env",
      "grep -r KEY api --exclude=api/.env",
      "rg -uu KEY api",
      "rg --hidden --no-ignore KEY api",
      "rg --hidden KEY hidden",
      "rg KEY api -g '*'",
      "rg KEY api --iglob '*' -g '!*'",
      "rg KEY build",
      "rg KEY taken",
      "git grep --untracked KEY new",
      "tar czf out.tgz api --exclude=.env",
      "rsync -a --include='.e*' --exclude=.env api/ copy",
      tool("grep", { pattern: "KEY", path: "hidden" }),
    ],
  });
});

describe("a search that follows links reads where they lead", () => {
  disk.decides({
    ask: ["grep -R KEY linked", "rg -L KEY linked", "cp -rL linked copy", "tar chf out.tar linked"],
    passthrough: ["grep -R KEY outward", "grep -R KEY outward --include='*.txt'"],
    allow: ["grep -R KEY round"],
  });
});

describe("outside a repository, every file counts", () => {
  const plain = (command) => bashIn("plain", command, { root: "plain" });
  disk.decides({
    ask: [plain("grep -r KEY a")],
    allow: [plain("grep -r KEY b"), plain("rg KEY a")],
  });
});

describe("past the bound, guards see the shallowest files and nothing is allowed", () => {
  const wide = (command) => bashIn("wide", command, { root: "wide" });
  disk.decides({ ask: [wide("grep -r KEY all")], passthrough: [wide("grep -r KEY all/many")] });
  // More entries than are looked at: the hidden ones are among those, and the rest are not allowed unseen.
  disk.decides({
    ask: [wide("grep -r KEY flat")],
    passthrough: [wide("grep -r --include=*.md KEY flat")],
  });
});

test("the reason names the file and a way round", async () => {
  const { reason } = await disk.decide("grep -r KEY api");
  expect(reason).toContain("api/.env");
  expect(reason).toContain("--exclude");
});

test("a project's own git is not run for a repository inside the project", async () => {
  disk.files("outer/a.txt", "outer/inner/a.txt");
  disk.commit("outer/inner");
  disk.git("outer", "init", "-q");
  disk.write("outer/bin/git", `#!/bin/sh\n: > '${disk.path("own-git")}'\n`);
  vi.stubEnv("PATH", `${disk.path("outer/bin")}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const { action } = await disk.decide({ ...bashIn("outer/inner", "rg KEY ."), root: "outer" });
  expect([action, existsSync(disk.path("own-git"))]).toEqual(["allow", false]);
});

test("no program that the repository's settings name is run", async () => {
  await disk.decide("rg --hidden KEY .");
  expect(existsSync(disk.path("marker"))).toBe(false);
  disk.git("app", "ls-files", "--others");
  expect(existsSync(disk.path("marker"))).toBe(true);
});

describe("a search that is fed no text reads the current folder", () => {
  disk.decides({
    ask: ["cd new; rg KEY </dev/null", "cd new; ls | rg KEY </dev/null", "cd new; rg KEY <&-"],
    allow: ["cd new; ls | rg KEY", bashIn("app/new", "rg KEY <../src/a.ts")],
  });
});

describe("a search is not allowed to print a token from .git/config", () => {
  const inClone = (name) => (command) => bashIn(`clones/${name}`, command, { root: "clones" });
  const all = ["grep -r x .", "rg --hidden x"];
  const others = ["rg x", "grep -r x . --exclude-dir=.git", "grep -r x . --include='*.txt'"];
  disk.decides({
    passthrough: all.map(inClone("signed-in")),
    allow: [...others.map(inClone("signed-in")), ...all.map(inClone("plain"))],
  });
});

describe("a search that prints no line shows no secret", () => {
  disk.decides({
    allow: [
      "grep -rl KEY api",
      "grep -rc KEY api",
      "rg -q KEY new",
      tool("grep", { pattern: "KEY", path: "new", output_mode: "files_with_matches" }),
    ],
    ask: ["rg -l --json KEY new"],
  });
});

describe("the disk counts for more than git's index", () => {
  const changed = scratchHome(({ files, link, commit, git, path }) => {
    files("app/a/file", "app/b/file", "app/c/file", ".ssh/id");
    commit("app");
    git("app", "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
    rmSync(path("app/a/file"));
    link("app/a/file", "../../.ssh/id");
    rmSync(path("app/b/file"));
    files("app/b/file/.env", "app/lib/x/.env");
    writeFileSync(Buffer.from([...Buffer.from(path("app/c/")), 0xff, ...Buffer.from(".key")]), "");
  });
  changed.decides({
    ask: ["grep -R KEY a", "grep -r KEY b", "grep -r KEY lib/x", "grep -r KEY lib"],
    passthrough: ["grep -r KEY c"],
    allow: ["grep -r KEY a"],
  });
});

describe("a folder that the call itself fills cannot be listed", () => {
  disk.decides({ passthrough: ["cp -r api copy && grep -r KEY copy"] });
});
