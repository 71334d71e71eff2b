import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, interpret } from "../../src/index.js";
import { everydayScript, hardenedCallWith } from "../support/hardened-calls.js";
import { compiled, rule, sourceOf } from "../support/modules.js";
import { seeded } from "../support/seeded.js";
import { typeErrors } from "../support/type-check.js";

const PACKS = [{ use: "recommended" }, { use: "develop" }];
const OPTIONS = { hardened: true };

// Rules that are turned off make a policy long, and cost the interpreter nothing.
const padded = (count) => [
  sourceOf({ rules: [...PACKS, ...Array(count).fill(rule("ask", {}, { enabled: false }))] }),
];

test.each([
  ["code", 0, "const RULES: ListedRule<Step>[]"],
  ["rows of data", 1000, "const ROWS"],
])("a hardened policy written as %s agrees with the interpreter", async (_, padding, mark) => {
  const sources = padded(padding);
  const { code } = await compile(sources, OPTIONS);
  expect(code).toContain(mark);
  expect(typeErrors({ "module.ts": code })).toEqual([]);

  const [module, reference] = [await compiled(sources, OPTIONS), interpret(sources, OPTIONS)];
  const calls = fc.sample(hardenedCallWith(everydayScript), seeded(300));
  const decisions = calls.map(module.decide);
  expect(decisions).toEqual(calls.map(reference.decide));
  expect(new Set(decisions.map(({ action }) => action)).size).toBe(4);
});
