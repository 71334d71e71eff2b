import { expect, test } from "vitest";
import { createRandom } from "../../bench/workloads/random.mjs";
import { call } from "../support/calls.js";
import { compare } from "./compare.js";
import { distinctInputs } from "./inputs.js";
import { KINDS } from "./kinds.js";
import { runKind } from "./run.js";

// The long run is no part of this suite. These keep its parts working.

test("the kinds share out all the decisions", () => {
  expect(KINDS.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 9);
});

test("inputs all differ, and follow from the seed", () => {
  const own = [{ tool: "bash" }, { tool: "bash" }];
  const made = (seed) => distinctInputs({ own, others: call }, 500, createRandom(seed));
  expect(new Set(made(1).map((input) => JSON.stringify(input))).size).toBe(500);
  expect(made(1)).toEqual(made(1));
  expect(made(1)).not.toEqual(made(2));
});

test("another answer, a throw and a rejection are disagreements", async () => {
  const faults = {
    1: () => ({ ruleIndex: null }),
    2: () => JSON.parse(""),
    3: () => Promise.reject(new Error("No")),
  };
  const reference = (ruleIndex) => ({ ruleIndex });
  const module = (input) => (faults[input] ?? reference)(input);
  const { matched, disagreements } = await compare(module, reference, [null, 0, 1, 2, 3]);
  expect([matched, disagreements.map(({ input }) => input)]).toEqual([4, [1, 2, 3]]);
});

test("a run makes as many decisions as it is asked for", async () => {
  const kind = { ...KINDS[0], perPolicy: 100 };
  const tally = await runKind(kind, 250, createRandom(1), expect.unreachable);
  expect(tally).toMatchObject({ policies: 3, decisions: 250, disagreements: 0 });
});
