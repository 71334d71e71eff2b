import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines, workspace } from "../support/cli.js";
import { FEES, RATES } from "../support/fees.js";

const ORDERS = "order,tier,total\nA-1,gold,5\nA-2,basic,5\nA-3,gold,2000\n";
const FILES = {
  "policyc.config.yaml":
    "policies: [{ files: pay/fees.yaml, output: fees.mjs, cases: orders.csv }]",
  "pay/fees.yaml": FEES,
  "pay/rates.csv": RATES,
  "orders.csv": ORDERS,
};

/** Here a table's cell decides, so that its edit is a change of decision. */
const RULES =
  "rule_id,total,then decision,then verdict,then action,then reason_code\nlarge,> 1000,no,NO,stop,LARGE\n";

function editedRepository() {
  const project = workspace({
    ...FILES,
    "pay/fees.yaml": FEES.replace(/^rules:.*/ms, "rules: { table: ../rules.csv }"),
    "rules.csv": RULES,
  });
  for (const args of ["init -q", "add .", "-c user.name=a -c user.email=a@a.example commit -qm a"])
    project.run("git", args.split(" "));
  project.write("rules.csv", RULES.replace("1000", "3000"));
  return project;
}

test("commands find a table from the rulebook's folder, and read CSV", () => {
  const { policyc, write, read } = workspace(FILES);
  const decisions = jsonLines(policyc("eval pay/fees.yaml -i orders.csv").stdout);
  expect(decisions.map(({ facts }) => facts.rate.percent)).toEqual([1.5, 3, 1.5]);
  expect(policyc("test --update").stdout).toContain("orders.csv: 0 passed, 3 updated");
  expect(read("orders.csv")).toContain("A-3,gold,2000,review,HOLD,call,LARGE,large,fraud,1.5\n");
  for (const line of [
    "compile",
    "verify pay/fees.yaml --runs 20",
    "report pay/fees.yaml --cases orders.csv -o r.html",
  ])
    expect(policyc(line), line).toMatchObject({ status: 0, stderr: "" });
  write("pay/rates.csv", RATES.replace("3", "4"));
  expect(policyc("compile --check").status).toBe(1);
  expect(policyc("test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAIL orders.csv:3:1 A-2"),
  });
});

test("cases in JSON Lines are still inputs", () => {
  const { policyc } = workspace({
    ...FILES,
    "c.jsonl": '{"input":{"tier":"gold","total":2000},"expect":"no"}',
  });
  expect(jsonLines(policyc("eval pay/fees.yaml -i c.jsonl").stdout)).toMatchObject([
    { matched_rule_id: "large" },
  ]);
});

test("a fault in a table has a code frame and a place in SARIF, and a missing table is shown in the YAML", () => {
  const { policyc, write, path } = workspace({
    ...FILES,
    "pay/rates.csv": RATES.replace("gold", "glod"),
  });
  expect(policyc("check").stdout).toMatch(/^pay\/rates.csv:2:1: error: .*\n {3}2 \| glod,1.5\n/);
  expect(JSON.parse(policyc("check --format sarif").stdout).runs[0].results).toMatchObject([
    {
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "pay/rates.csv" },
            region: { startLine: 2 },
          },
        },
      ],
    },
  ]);
  write("pay/rates.csv", Buffer.from("mcc,then x\nZürich,1\n", "latin1"));
  expect(policyc("compile").stderr).toContain("pay/rates.csv:2: the text is not UTF-8");
  rmSync(path("pay/rates.csv"));
  expect(policyc("compile")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      "pay/fees.yaml:15:18: error: there is no table `pay/rates.csv`",
    ),
  });
});

test("a bad cell among inputs is no finding about the policy", () => {
  const { policyc } = workspace({ ...FILES, "orders.csv": "tier,total\ngold,five\n" });
  for (const line of ["eval pay/fees.yaml -i", "diff pay/fees.yaml pay/fees.yaml --replay"])
    expect(policyc(`${line} orders.csv`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(
        "orders.csv:2:6: error: in the column `total`, `five` is no number",
      ),
    });
});

test("no output replaces a table or a file of inputs", () => {
  const rates = "tier,total,then decision\ngold,1,maybe\n";
  const { policyc, read } = workspace({ ...FILES, "pay/rates.csv": rates });
  for (const line of [
    "compile pay/fees.yaml --target ts -o pay/rates.csv",
    "report pay/fees.yaml -o orders.csv",
    "test pay/fees.yaml --cases pay/rates.csv --update",
  ])
    expect(policyc(line), line).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot write"),
    });
  expect([read("pay/rates.csv"), read("orders.csv")]).toEqual([rates, ORDERS]);
});

test("a side in git has that revision's tables, from whichever folder it is named", () => {
  const { policyc, path } = editedRepository();
  for (const before of ["HEAD:fees.yaml", "HEAD:pay/fees.yaml", ":./fees.yaml"]) {
    const { stdout } = policyc(`diff ${before} fees.yaml --replay ../orders.csv --format json`, {
      cwd: path("pay"),
    });
    expect(JSON.parse(stdout).replay).toMatchObject({
      total: 3,
      changedInputs: [{ place: "../orders.csv:4" }],
    });
  }
});

test("an edit of only a table is an edit of its policy, and the comment counts the cases that change", () => {
  const { policyc, write } = editedRepository();
  const { status, stdout } = policyc("diff --base HEAD --format markdown");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^### 1 policy: 1 loosening; 1 of 3 cases decided differently/);
  expect(stdout).toContain(
    "#### Cases\n\n- `orders.csv: 1 of 3 cases decided differently`\n- `no → yes, 1 time`\n  - first: `orders.csv:4`",
  );
  write("orders.csv", "tier\ngold\n");
  expect(JSON.parse(policyc("diff --base HEAD --format json").stdout).policies).toMatchObject([
    {
      status: "edited",
      cases: { problem: expect.stringContaining("`total` has no column") },
    },
  ]);
});
