import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { expectOneWinner, racers } from "../test/support/requests.js";

const npmRun = (script) => execFileSync("npm", ["run", "-s", script], { encoding: "utf8" });

/** Starts an example by its README's command, and gives a function that posts to it. */
async function serve(script) {
  const child = spawn("npm", ["run", "-s", script], {
    env: { ...process.env, PORT: "0" },
    detached: true,
  });
  onTestFinished(() => process.kill(-child.pid));
  for await (const line of createInterface(child.stdout)) {
    const url = /^Listening on (http:\/\/127\.0\.0\.1:\d+\/)$/.exec(line)?.[1];
    if (!url) continue;
    return async (value) => {
      const response = await fetch(url, { method: "POST", body: JSON.stringify(value) });
      return { status: response.status, body: await response.json() };
    };
  }
  throw new Error(`${script} did not start`);
}

test("the first example prints its decisions", () => {
  expect(npmRun("example").match(/^\w+/gm).join()).toBe("allow,deny,deny,allow,deny,ask");
});

test("the Worker gates tool calls", async () => {
  const post = await serve("example:worker");
  const statuses = [];
  for (const command of ["git status", "sudo git push -f", "make"]) {
    statuses.push((await post({ tool: "bash", arguments: { command } })).status);
  }
  expect([...statuses, (await post(null)).status]).toEqual([200, 403, 428, 400]);
});

test("the requests Worker answers once for each operation, also in a race", async () => {
  const post = await serve("example:requests");
  const request = JSON.parse(readFileSync("examples/requests-worker/request.json", "utf8"));
  expect(await post(request)).toMatchObject({ status: 200, body: { verdict: "yes" } });
  request.input.question = "another";
  expect((await post(request)).status).toBe(409);
  expect((await post({ ...request, operation_id: "DISCOUNT-1042" })).status).toBe(200);
  expect((await post({ ...request, input: { ...request.input, rulebook: {} } })).body.error).toBe(
    "RULEBOOK_INVALID",
  );
  expectOneWinner(await Promise.all(racers().map(post)));
});

test("the payments Worker gives a fee, and answers once for each operation", async () => {
  const post = await serve("example:payments");
  const request = JSON.parse(readFileSync("examples/payments/request.json", "utf8"));
  const answer = await post(request);
  expect(answer).toMatchObject({
    status: 200,
    body: {
      verdict: "review",
      matched_rule_id: "new_account_abroad",
      data: { queue: "fraud", within_hours: 1 },
      facts: { total: 12_900, account_days: 2, fee: 219 },
    },
  });
  expect(await post(request)).toEqual(answer);
  const from = (ip_country) => ({ ...request.inputs, ip_country });
  expect((await post({ ...request, inputs: from("DE") })).status).toBe(409);
  expect((await post({ operation_id: "race" })).status).toBe(400);

  const racing = ["DE", "BR", "DE", "BR"].map((country) =>
    post({ operation_id: "race", inputs: from(country) }),
  );
  const statuses = (await Promise.all(racing)).map(({ status }) => status).join();
  expect(["200,409,200,409", "409,200,409,200"]).toContain(statuses);
});

test("the Harness plugin lets through only what the policy allows", () => {
  expect(npmRun("example:harness").trimEnd().split("\n")).toEqual([
    "git status → the tool was called",
    expect.stringMatching(/^git status && cat .env → .*Credentials are off limits/),
    expect.stringMatching(/^npm install → .*No rule covers this/),
  ]);
});

test.each(["ai-sdk", "openai-agents"])("the %s example asks, denies and lets through", (name) => {
  expect(npmRun(`example:${name}`).trimEnd().split("\n")).toEqual([
    "git status → ran, the model is told: ok",
    "git status && cat .env → the model is told: Credentials are off limits",
    "npm install → approved, ran, the model is told: ok",
    expect.stringMatching(/^npm install → refused, the model is told: .*(?:denied|not approved)/),
  ]);
});

test("publint and attw find nothing", () => {
  const run = (tool, ...args) =>
    execFileSync(`integration/node_modules/.bin/${tool}`, args, { encoding: "utf8" });
  const folder = mkdtempSync(join(tmpdir(), "policyc-pack-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tarball = join(
    folder,
    execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder], {
      encoding: "utf8",
    })
      .trim()
      .split("\n")
      .at(-1),
  );
  expect(run("publint", "run", tarball, "--strict")).toContain("All good");
  expect(() =>
    run("attw", tarball, "--profile", "esm-only", "--no-definitely-typed"),
  ).not.toThrow();
});
