import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extendedSources } from "../test/support/extended.js";
import { json, outcome } from "../test/support/modules.js";
import {
  answerOf,
  expectNoSidewaysScroll,
  fieldOf,
  isInView,
  MARKUP,
  open,
  PHONE,
  texts,
  verdictFor,
} from "./report-page.js";

function openSources(sources, viewport) {
  const files = Object.fromEntries(sources.map(({ path, text }) => [path, text]));
  return open(files, Object.keys(files).join(" "), viewport);
}

const example = (path) => ({ path, text: readFileSync(`examples/payments/${path}`, "utf8") });
const quotedCell = (text) => `"${text.replaceAll('"', '""')}"`;

test("the payments page shows the facts, the table and the row that was taken", async () => {
  const page = await openSources([example("payments.rulebook.yaml"), example("rates.csv")], PHONE);
  expect(await texts(page, "#facts strong")).toEqual(["total", "account_days", "rate", "fee"]);
  expect(await texts(page, "#fact-2-3 > tr > *")).toEqual([
    "5",
    "growth",
    "DE, FR, NL",
    ">= 50000",
    "110",
    "20",
  ]);
  expect(await page.textContent("#rule-1 dl")).toContain('data.queue"fraud"');
  expect(await page.textContent("#schema")).toContain(
    "items: list of { price: integer, quantity: integer }",
  );
  expect(await texts(page, "#form label")).toHaveLength(6);

  const { plan, items, ...others } = JSON.parse(example("request.json").text).inputs;
  await fieldOf(page, "plan").selectOption(plan);
  await fieldOf(page, "items").fill(json(items));
  for (const [name, text] of Object.entries(others)) await fieldOf(page, name).fill(text);
  expect(await answerOf(page)).toBe("review");
  expect(await page.textContent("#verdict")).toContain('queue: "fraud"');
  expect(await texts(page, "#values dd")).toEqual([
    "12900",
    "2",
    '{"basis_points":150,"fixed":25} from rates.csv:6',
    "219",
  ]);
  expect(await texts(page, "tbody.winner th")).toEqual(["6"]);
  expect(await texts(page, "#reasons p")).toEqual([
    "new_account_abroad holds",
    'card_country !== ip_country is true: card_country is "DE", ip_country is "BR"',
    "account_days < 30 is true: account_days is 2",
    "below_fee does not hold",
    "total <= fee is false: total is 12900, fee is 219",
  ]);
  await expectNoSidewaysScroll(page);

  await fieldOf(page, "signed_up").fill("2026-02-30");
  expect(await texts(page, "#verdict .badge, .winner strong, #values dd")).toEqual([
    "needs_input",
    "account_days",
  ]);
  await fieldOf(page, "items").fill('[{"price":1}]');
  expect(await texts(page, "#reasons p")).toEqual(["items does not fit its declared type"]);
});

test("nested fields, guarded parts and a policy's markup are explained as they are decided", async () => {
  const kind = { type: "string", enum: [MARKUP, "", "7"] };
  const list = { type: "array", items: { type: "number" } };
  const page = await openSources(
    extendedSources({
      fields: {
        order: { type: "object", properties: { kind, list } },
        "to.length": "number",
        row: "number",
      },
      required: ["row"],
      facts: {
        label: { table: "t.csv" },
        marks: [MARKUP],
        same: `order?.kind === ${json(MARKUP)}`,
      },
      tables: { "t.csv": `row,then text\n1,${quotedCell(MARKUP)}\n` },
      rules: [
        "order?.list !== undefined && order.list.some((entry) => entry > sum([row]))",
        "(to?.length ?? 0) > 1",
        {
          rule_id: "r2",
          condition: { all: ["same", "1 / row > 0"] },
          outcome: { ...outcome("r2"), data: { note: MARKUP } },
        },
      ],
    }),
  );
  await page.click("text=Edit as JSON");
  await verdictFor(page, json({ row: 2, to: "a text has a length" }));
  expect(await texts(page, "#values dd")).toContain("missing: no row holds");
  expect(await texts(page, "#reasons .quiet")).toEqual([
    "order?.list !== undefined is false: order?.list is missing",
    "(to?.length ?? 0) > 1 is false: to?.length ?? 0 is 0",
    "same is false: same is false",
  ]);

  for (const [index, value] of [...kind.enum.entries()].toReversed()) {
    await fieldOf(page, "order.kind").selectOption({ index: index + 1 });
    expect(JSON.parse(await page.inputValue("#input")).order).toEqual({ kind: value });
  }
  await fieldOf(page, "row").fill("1");
  expect(await texts(page, "tbody.winner td")).toEqual(["1", MARKUP]);
  expect(await page.textContent("#verdict")).toContain(`note: ${json(MARKUP)}`);
  expect(await page.locator("img").count()).toBe(0);
  await fieldOf(page, "row").fill("0");
  expect(await texts(page, "#verdict .badge, .winner strong")).toEqual(["needs_input", "r2"]);
});

test("a long table of rules has pages, a filter, and reasons for only the nearest rows", async () => {
  const header = "shop,n,rule_id,then decision,then verdict,then action,then reason_code,then note";
  const rows = Array.from({ length: 1200 }, (_, at) =>
    [
      `s${at >> 1}`,
      at % 2 ? "" : "< 5",
      `r${at}`,
      "yes,OK,go,OK",
      at === 7 ? quotedCell(MARKUP) : "plain",
    ].join(),
  );
  const page = await openSources(
    extendedSources({
      fields: { shop: "string", n: "number" },
      rules: { table: "rules.csv" },
      tables: { "rules.csv": [header, ...rows].join("\n") },
    }),
  );
  const linesShown = () =>
    page.$$eval("tbody", (all) =>
      all.filter((row) => row.offsetParent).map((row) => row.querySelector("th").textContent),
    );
  expect(await linesShown()).toHaveLength(50);
  expect(await page.locator("img").count()).toBe(0);

  await fieldOf(page, "shop").fill("s500");
  await fieldOf(page, "n").fill("9");
  const reasons = await texts(page, "#reasons li");
  expect([reasons[0], ...reasons.slice(-2)]).toEqual([
    'r1001 holds rules.csv:1003shop s500 is true: the field is "s500"',
    expect.stringContaining("does not hold"),
    "991 more tried, none nearer than those.",
  ]);
  expect(reasons).toContain("r1000 does not hold rules.csv:1002n < 5 is false: the field is 9");
  expect((await linesShown()).slice(-2)).toEqual(["51", "1003"]);

  await page.fill(".pager input", "S59 < 5");
  expect(await page.textContent(".pager output")).toBe("1 to 11 of 11");
  await page.click("#reasons a >> text=r1000");
  expect(await page.textContent(".pager output")).toBe("1,001 to 1,050 of 1,200");
  expect(await isInView(page, "#rule-1000 > tr:first-child")).toBe(true);
  await page.click("text=Previous");
  expect((await linesShown())[0]).toBe("952");
});
