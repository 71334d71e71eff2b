import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { config, hooked, onCommand, rule, rules } from "../support/hooked.js";

const HOOKS = "hooks: [claude-code]";

function repository(files) {
  const project = hooked({ "app/.gitignore": "node_modules\n", ...files });
  const git = (line) => expect(project.run("git", line.split(" "), project.options).status).toBe(0);
  git("init -q");
  const commit = () => {
    git("add -A");
    git("-c user.name=a -c user.email=a@example.com commit -qm a");
  };
  /** The exit status, and then each policy's impact and problems. */
  const diff = () => {
    const { status, stdout } = project.policyc(
      "diff --base HEAD --fail-on loosening --format json",
    );
    return [
      status,
      ...JSON.parse(stdout).policies.map(({ impact, problems = [] }) => [impact, ...problems]),
    ];
  };
  return { ...project, commit, diff };
}

test("a baseline that git does not have is as before only where the base's hook says so", () => {
  const inPackage = "app/node_modules/acme/base.yaml";
  const { write, compile, commit, diff } = repository({
    [inPackage]: rules(onCommand("aa", "deny")),
    "company/site.yaml": rules(onCommand("bb", "deny")),
    "app/policyc.config.yaml": config(
      `files: acme/base.yaml, ${HOOKS}`,
      `files: "../company/*.yaml", ${HOOKS}`,
    ),
  });
  commit();
  const unseen = ["unknown", expect.stringContaining("no generated file there says what it was")];
  expect(diff()).toEqual([1, unseen, unseen]);
  compile();
  commit();
  expect(diff()).toEqual([0, ["equivalent"], ["equivalent"]]);
  write(inPackage, rules(onCommand("aa", "ask")));
  write("company/more.yaml", "rules: []");
  const [status, ...policies] = diff();
  expect([status, ...policies.map(([impact, problem]) => `${impact}: ${problem}`)]).toEqual([
    1,
    expect.stringMatching(
      /^unknown: git does not have node_modules\/acme\/base.yaml.*another text/,
    ),
    expect.stringMatching(/^unknown: git does not have ..\/company\/more.yaml/),
  ]);
});

test("a workspace's package is compared in full", () => {
  const { write, path, compile, commit, diff } = repository({
    "app/packages/acme/base.yaml": rules(onCommand("aa", "deny")),
    "app/policyc.config.yaml": config(`files: acme/base.yaml, ${HOOKS}`),
  });
  mkdirSync(path("app/node_modules"));
  symlinkSync("../packages/acme", path("app/node_modules/acme"));
  compile();
  commit();
  write("app/packages/acme/base.yaml", rules(onCommand("aa", "ask")));
  expect(diff()).toEqual([1, ["loosens"]]);
});

test("a layer loosens when it leaves a hook, only observes, or starts to approve", () => {
  const configWith = (base, team) =>
    config(`files: a.yaml, ${base}`, `files: b.yaml, ${HOOKS}, ${team}`);
  const { write, commit, diff } = repository({
    "app/a.yaml": rules(onCommand("aa", "deny")),
    "app/b.yaml": rules(onCommand("bb", "allow")),
    "app/policyc.config.yaml": configWith(HOOKS, "approve: false"),
  });
  commit();
  write("app/policyc.config.yaml", configWith(`${HOOKS}, observe: true`, "approve: true"));
  expect(diff()).toEqual([
    1,
    ["loosens", "it is no longer enforced for claude-code"],
    ["loosens", "its allows now count for claude-code"],
  ]);
});

test("so does a hook that stands alone", () => {
  const guard = "files: a.yaml, hook: mcp, output: guard.mjs";
  const { write, commit, diff } = repository({
    "app/a.yaml": rules(onCommand("aa", "deny")),
    "app/policyc.config.yaml": config(guard),
  });
  commit();
  write("app/policyc.config.yaml", config(`${guard}, observe: true`));
  expect(diff()).toEqual([1, ["loosens", "it is no longer enforced for mcp"]]);
});

test("hooks are compared as hardened, where their policy's module is exact", () => {
  const entry = `files: a.yaml, output: a.mjs, ${HOOKS}`;
  const { write, commit, diff } = repository({
    "app/a.yaml": rules(rule('{ paths: "keys/**" }', "deny")),
    "app/policyc.config.yaml": config(entry),
  });
  commit();
  expect(diff()).toEqual([0, ["equivalent"]]);
  write("app/policyc.config.yaml", config(`${entry}, hardened: false`));
  expect(diff()).toEqual([1, ["loosens", expect.stringContaining("as its hooks read it")]]);
});

test("an edit to a policy that guards itself is no loosening", () => {
  const { write, commit, diff } = repository({
    "app/p.yaml": rules("  - use: self\n"),
    "app/policyc.config.yaml": config("files: p.yaml, hardened: true"),
  });
  commit();
  write("app/p.yaml", rules("  - use: self\n  # A comment\n"));
  expect(diff()).toEqual([0, ["equivalent"]]);
});

test("a base that another policyc built is unknown", () => {
  const { read, write, compile, commit, diff } = repository({
    "app/p.yaml": rules("  - use: git\n"),
    "app/package.json": '{ "devDependencies": { "policyc": "^0.2.0" } }',
    "app/policyc.config.yaml": config("files: p.yaml, hardened: true, output: p.mjs"),
  });
  commit();
  expect(diff()).toEqual([0, ["equivalent"]]);
  write("app/package.json", '{ "devDependencies": { "policyc": "^0.3.0" } }');
  expect(diff()).toEqual([
    1,
    ["unknown", expect.stringContaining("package.json names another policyc")],
  ]);
  compile();
  write("app/p.mjs", read("app/p.mjs").replace(/(?<=Built with policyc ).*/, "0.0.1"));
  commit();
  expect(diff()).toEqual([1, ["unknown", expect.stringContaining("built with policyc 0.0.1")]]);
});
