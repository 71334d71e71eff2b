import fc from "fast-check";
import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { everydayScript, hardenedCallWith } from "../support/hardened-calls.js";
import { asTable, compiled, sourceOf } from "../support/modules.js";
import { seeded } from "../support/seeded.js";

const PACKS = [sourceOf({ rules: [{ use: "recommended" }, { use: "develop" }] })];
const OPTIONS = { hardened: true };

test("the packs agree with the interpreter, as code and as a table", async () => {
  const calls = fc.sample(hardenedCallWith(everydayScript), seeded(60));
  const expected = calls.map(interpret(PACKS, OPTIONS).decide);
  expect(new Set(expected.map(({ action }) => action)).size).toBe(4);
  for (const sources of [PACKS, asTable(PACKS)]) {
    expect(calls.map((await compiled(sources, OPTIONS)).decide)).toEqual(expected);
  }
});
