import { spawn } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { POLICY, POLICYC, workspace } from "../support/cli.js";
import { FEES } from "../support/fees.js";

const saying = (reason) => POLICY.replace("No shell", reason);
const configOf = (files) => `policies: [{ files: ${JSON.stringify(files)}, output: out.ts }]`;

function watching(files, links = {}, args = []) {
  const { path, read, write } = workspace(files);
  const remove = (name) => rmSync(path(name), { recursive: true, force: true });
  const link = (name, target) => (remove(name), symlinkSync(target, path(name)));
  for (const [name, target] of Object.entries(links)) link(name, target);
  const child = spawn(process.execPath, [POLICYC, "compile", "--watch", ...args], {
    cwd: path("."),
  });
  onTestFinished(() => child.kill());
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const eventually = (get) => expect.poll(get, { timeout: 30_000 });
  return {
    read,
    write,
    remove,
    link,
    compiles: (reason) => eventually(() => read("out.ts")).toContain(reason),
    async refuses(edit = () => {}) {
      log = "";
      edit();
      await eventually(() => log).toContain("Kept the last good output");
      return log;
    },
  };
}

test("an emptied file does not replace the last good output, and `rules: []` does", async () => {
  const { read, write, compiles, refuses } = watching({
    "policyc.config.yaml": configOf(["a.yaml", "b.yaml"]),
    "a.yaml": saying("First"),
    "b.yaml": saying("Second"),
  });
  await compiles("First");
  const good = read("out.ts");
  for (const text of ["", "# rules:\n"]) {
    expect(await refuses(() => write("a.yaml", text))).toContain("while a.yaml is empty");
    expect(read("out.ts")).toBe(good);
  }
  write("b.yaml", saying("Alone"));
  write("a.yaml", "rules: []");
  await compiles("Alone");
});

test.each([
  ["a link", "p.yaml", { "p.yaml": "real/deep/p.yaml" }, "real/deep/p.yaml"],
  ["two links", "p.yaml", { "p.yaml": "to/p.yaml", to: "real/deep" }, "real"],
  ["a glob that finds a link", "*.yml", { "p.yml": "real/deep/p.yaml" }, "real/deep/p.yaml"],
  ["a glob in a linked folder", "to/*.yaml", { to: "real/deep" }, "real/deep"],
  ["a glob", "real/deep/*.yaml", {}, "real"],
  ["its name", "real/deep/p.yaml", {}, "real"],
])("a policy that is reached by %s is deleted and restored", async (_, name, links, deleted) => {
  const { write, remove, compiles, refuses } = watching(
    { "policyc.config.yaml": configOf(name), "real/deep/p.yaml": saying("First") },
    links,
  );
  await compiles("First");
  await refuses(() => remove(deleted));
  for (const reason of ["Restored", "Edited"]) {
    write("real/deep/p.yaml", saying(reason));
    await compiles(reason);
  }
});

test("a named link is followed to a target that comes late, and to a new one", async () => {
  const { write, link, compiles, refuses } = watching(
    { "b.yaml": saying("Moved") },
    { "p.yaml": "node_modules/a/p.yaml" },
    ["p.yaml", "-o", "out.ts"],
  );
  await refuses();
  write("node_modules/a/p.yaml", saying("Late"));
  await compiles("Late");
  link("p.yaml", "b.yaml");
  await compiles("Moved");
  write("b.yaml", saying("Edited"));
  await compiles("Edited");
});

test("a file that the config names is waited for", async () => {
  const { write, compiles, refuses } = watching({ "policyc.config.yaml": configOf("p.yaml") });
  await refuses();
  write("p.yaml", saying("Late"));
  await compiles("Late");
});

test("a table is watched: one that comes late, is edited, or is newly named", async () => {
  const { write, compiles, refuses } = watching({
    "policyc.config.yaml": configOf("pay/*.yaml"),
    "pay/fees.yaml": FEES,
  });
  expect(await refuses()).toContain("there is no table");
  for (const label of ["Late", "Edited"]) {
    write("pay/rates.csv", `then label\n${label}\n`);
    await compiles(label);
  }
  await refuses(() => write("pay/fees.yaml", FEES.replace("rates.csv", "../data/new.csv")));
  write("data/new.csv", "then label\nMoved\n");
  await compiles("Moved");
});
