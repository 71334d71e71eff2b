import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { POLICY, workspace } from "../support/cli.js";
import { json, rule, rulebookOf } from "../support/modules.js";

function repository(files, links = {}) {
  const folder = workspace(files);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, folder.path(name));
  const git = (line) => expect(folder.run("git", line.split(" ")).status).toBe(0);
  git("init -q");
  git("add .");
  git("-c user.name=a -c user.email=a@example.com commit -qm a");
  return { ...folder, git, inSub: (line) => folder.policyc(line, { cwd: folder.path("sub") }) };
}

test("diff reads the index", () => {
  const { git, write, inSub } = repository({ "sub/p.yaml": POLICY });
  write("sub/p.yaml", POLICY.replace("deny", "ask"));
  git("add .");
  write("sub/p.yaml", POLICY.replace("deny", "allow"));
  expect(inSub("diff :p.yaml p.yaml").stdout).toContain("ask → allow");
  expect(inSub("diff HEAD:./p.yaml :0:sub/p.yaml").stdout).toContain("deny → ask");
});

test("diff follows links as they are in the revision or the index", () => {
  const { inSub, path } = repository(
    { "real/p.yaml": POLICY, "sub/now.yaml": POLICY },
    {
      "sub/folder": "../real",
      "sub/link.yaml": "folder/p.yaml",
      "sub/loop.yaml": "loop.yaml",
      "sub/out.yaml": "../../p.yaml",
    },
  );
  rmSync(path("real"), { recursive: true });
  expect(inSub("diff HEAD:link.yaml,:link.yaml now.yaml").stdout).toMatch(/^Equivalent/);
  for (const [side, cause] of [
    [":loop.yaml", "too many links"],
    ["HEAD:out.yaml", "a link leads out of the repository"],
  ]) {
    expect(inSub(`diff ${side} now.yaml`)).toMatchObject({
      status: 2,
      stderr: `policyc: cannot read ${side}: ${cause}\n`,
    });
  }
});

test("SARIF has what code scanning needs", () => {
  const shadowed = `  - ${json(rule("allow", { tools: "bash" }))}`;
  const { inSub, path } = repository({
    "sub/a b.yaml": `\uFEFF${POLICY}${shadowed}\n`.replaceAll("\n", "\r\n"),
    "sub/keys.yaml": '"{0}": 1\n"{0}": 2\n',
    "sub/policyc.config.yaml": "policies: [{ each: [a*.yaml, keys.yaml] }]",
  });
  const [{ tool, results }] = JSON.parse(inSub("check --format sarif").stdout).runs;
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "sub/a%20b.yaml" },
    region: { startLine: 3, startColumn: 5, endLine: 3, endColumn: shadowed.length + 1 },
  });
  expect(results.at(-1).message.text).toContain("`{{0}}`");
  const text = expect.stringMatching(/\w/);
  for (const described of tool.driver.rules)
    expect(described).toMatchObject({ fullDescription: { text }, help: { text } });

  rmSync(path(".git"), { recursive: true });
  expect(inSub("check keys.yaml --format sarif").stdout).toContain('"uri": "keys.yaml"');
});

const config = (...policies) => json({ policies });
const rules = (...list) => json({ rules: list });
const impacts = ({ stdout }) =>
  JSON.parse(stdout).policies.map(({ files, status, impact }) => `${files} ${status} ${impact}`);

test("diff --base covers every policy of the config, as it was and as it is", () => {
  const book = (value) => json(rulebookOf([{ field: "a", operator: "gt", value }]));
  const { write, path, inSub } = repository({
    "policyc.config.yaml": config({ each: "teams/**/*.yaml" }, { files: "old.json" }),
    "teams/gone.yaml": POLICY,
    "teams/deep/same.yaml": "rules: []",
    "teams/strict.yaml": rules(rule("ask")),
    "old.json": book(1),
    "sub/keep": "",
  });
  expect(inSub("diff --base HEAD")).toMatchObject({
    status: 0,
    stdout: "4 policies: 4 deciding as before\n",
  });
  rmSync(path("teams/gone.yaml"));
  write("teams/strict.yaml", rules(rule("deny")));
  write("teams/new.yaml", rules(rule("ask", { tools: "write" })));
  write("new.json", book(2));
  write("policyc.config.yaml", config({ each: "teams/**/*.yaml" }, { files: "new.json" }));
  expect(impacts(inSub("diff --base HEAD --format json"))).toEqual([
    "../teams/deep/same.yaml unchanged equivalent",
    "../teams/new.yaml added different",
    "../teams/strict.yaml edited different",
    "../new.json edited different",
    "../teams/gone.yaml removed loosens",
  ]);
  expect(inSub("diff --base HEAD --format markdown").stdout.match(/^#.*/gm)).toEqual([
    "### 5 policies: 1 loosening, 3 different without loosening, 1 deciding as before",
    "#### Policies",
    "#### Loosens",
    "#### Tightens",
    "#### Changes the outcome",
    "#### The version is unchanged",
  ]);
  expect(inSub("diff --base nowhere")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot find the revision nowhere"),
  });
});

test.each([
  ["a tightening", rules(rule("ask")), rules(rule("deny")), [1, 0, 0]],
  ["a loosening", rules(rule("ask")), rules(rule("allow")), [1, 1, 0]],
  ["an invalid base", "rules: 1", rules(rule("deny")), [1, 1, 0]],
  ["an invalid policy", rules(rule("ask")), "rules: 1", [1, 1, 1]],
])("--fail-on change, loosening and error, for %s", (_, before, after, statuses) => {
  const { write, policyc } = repository({
    "policyc.config.yaml": config({ files: "p.yaml" }),
    "p.yaml": before,
  });
  write("p.yaml", after);
  const runs = ["change", "loosening", "error"].map((what) =>
    policyc(`diff --base HEAD --fail-on ${what}`),
  );
  expect(runs.map(({ status }) => status)).toEqual(statuses);
  expect(runs[2].stdout).toContain("p.yaml (edited)");
});

test("the example workflow's diff fails when a config stops hardening a policy", () => {
  const { git, write, policyc } = repository({
    "policyc.config.yaml": config({ files: "p.yaml", hardened: true }),
    "p.yaml": rules(rule("deny", { argv: { command: "rm" } })),
  });
  write("policyc.config.yaml", config({ files: "p.yaml" }));
  git("-c user.name=a -c user.email=a@example.com commit -qam b");
  const [line] = /(?<=policyc )diff .*(?= >)/.exec(
    readFileSync("examples/github/policy-review.yml", "utf8"),
  );
  expect(policyc(line.replace('"$FAIL_ON"', "loosening"))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/#### Loosens[^]*hardened was true and is false/),
  });
});
