import { rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { POLICY, workspace } from "../support/cli.js";
import { json, rule } from "../support/modules.js";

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
