// Opens a report in Chromium, and reads it.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { workspace } from "../test/support/cli.js";

const executablePath =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

export const PHONE = { width: 390, height: 760 };

/** The test fails if the page loads another file, logs anything or throws. */
export async function open(files, flags, viewport = { width: 1280, height: 800 }) {
  const { policyc, path } = workspace(files);
  expect(policyc(`report ${flags} -o report.html`)).toMatchObject({ status: 0 });
  const page = await browser.newPage({ viewport });
  const events = [];
  page.on(
    "request",
    (request) => request.url().endsWith("report.html") || events.push(request.url()),
  );
  page.on("pageerror", (error) => events.push(error.message));
  page.on("console", (message) => events.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(events).toEqual([]);
  });
  await page.goto(pathToFileURL(path("report.html")).href);
  return page;
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

export async function verdictFor(page, text) {
  await page.fill("#input", text);
  return (await texts(page, "#verdict .badge, #verdict .fault")).join();
}

/** The stated verdicts are the interpreter's, and the box's are the module's. */
export async function expectTrueExamples(page, sections) {
  const tried = await page.$$eval(".example", (examples) =>
    examples.map((example) => {
      example.querySelector("button").click();
      return {
        input: example.querySelector("button").value,
        section: example.closest(".finding") ? "findings" : example.closest("section").id,
        stated: example.querySelector(".badge").textContent,
        given: document.querySelector("#verdict .badge")?.textContent,
        isOnOtherRule: example.parentElement.matches(".rule:not(.winner)"),
      };
    }),
  );
  expect(tried.filter((one) => one.stated !== one.given || one.isOnOtherRule)).toEqual([]);
  expect([...new Set(tried.map(({ section }) => section))]).toEqual(
    expect.arrayContaining(sections),
  );
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
}

export const isInView = (page, selector) =>
  page.$eval(selector, (node) => {
    const { top, bottom } = node.getBoundingClientRect();
    return top >= 0 && Math.floor(bottom) <= innerHeight;
  });

export const fieldOf = (page, name) => page.locator(`[data-field="${name}"]`);
export const noteAt = (page, name) => page.textContent(`[data-field="${name}"] ~ small`);
export const answerOf = async (page) =>
  (await texts(page, "#verdict .badge, #verdict .fault")).join();

export const MARKUP = '</script><img src="x"><!-- <script> "\'';
