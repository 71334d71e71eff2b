import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { workspace } from "../test/support/cli.js";
import { json, rule } from "../test/support/modules.js";

const executablePath =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

async function open(files, flags) {
  const { policyc, path } = workspace(files);
  expect(policyc(`report ${flags} -o report.html`)).toMatchObject({ status: 0, stderr: "" });
  const page = await browser.newPage();
  const events = [];
  page.on(
    "request",
    (request) => request.url().endsWith("report.html") || events.push(request.url()),
  );
  page.on("pageerror", (error) => events.push(error.message));
  page.on("console", (message) => events.push(message.text()));
  await page.goto(pathToFileURL(path("report.html")).href);
  return { page, events };
}

test("the box decides with the compiled module, and marks the rule", async () => {
  const text = `rules:
  - match: { argv: { command: git, args: [push, -f] } }
    action: deny
    reason: Shared history is never rewritten
  - { match: { tools: edit, paths: "src/**" }, action: allow, reason: Everyday edits }
  - { match: { params: { command: ["pwd", "ls"] } }, action: allow, reason: Only looks }
  - { action: ask, reason: No rule covers this }
`;
  const files = {
    "p.yaml": text,
    "old.yaml": text.replace('"pwd", ', ""),
    "c.yaml": "cases: [{ name: a, input: { tool: t } }]",
  };
  const { page, events } = await open(files, "p.yaml --hardened --before old.yaml --cases c.yaml");
  await page.fill(
    "#input",
    json({ tool: "bash", arguments: { command: "cd a && sudo git push -f" } }),
  );
  expect(await page.textContent("#answer .badge")).toBe("deny");
  expect(await page.textContent(".winner strong")).toBe("Shared history is never rewritten");
  await page.click("#rule-1 button");
  expect(await page.textContent("#answer a")).toBe("Everyday edits");
  await page.fill("#input", "{");
  expect(await page.textContent("#answer")).toContain("Not valid JSON");
  expect(await page.textContent("#rules h2")).toBe("4 rules, 1 of 4 reached by a case");
  expect(await page.textContent("#diff")).toContain("ask → allow");
  expect(events).toEqual([]);
});

test("a rulebook's page takes facts", async () => {
  const { page } = await open(
    { "r.yaml": readFileSync("examples/refunds/refunds.rulebook.yaml") },
    "r.yaml",
  );
  await page.fill(
    "#input",
    json({ order: { total_cents: 1, days_since_delivery: 40 }, reason: "a" }),
  );
  expect(await page.textContent(".winner strong")).toBe("too_late");
});

test("a policy's text stays text", async () => {
  const reason = '</script><img src="x"><!-- <script> "\'';
  const rules = [0, 1].map(() => ({ ...rule("deny", { tools: reason }), reason }));
  const { page, events } = await open({ "p.json": json({ rules }) }, "p.json");
  expect(await page.textContent("#answer a")).toBe(reason);
  expect([await page.locator("img").count(), events]).toEqual([0, []]);
});
