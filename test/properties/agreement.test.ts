import fc from "fast-check";
import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { shellCall } from "../support/hardened-calls.js";
import { asTable, bothEngines, compiled } from "../support/modules.js";
import { ruleFileCase } from "../support/rule-files.js";
import { rulebookCase } from "../support/rulebooks.js";
import { seeded } from "../support/seeded.js";

const HARDENED = { calls: shellCall, more: { hardened: true } };

const share = (items, test) => items.filter(test).length / items.length;

test.each([
  ["small", {}, 40],
  ["indexed", { minRules: 90, maxRules: 120 }, 5],
  ["small hardened", HARDENED, 20],
  ["hardened indexed", { ...HARDENED, minRules: 90, maxRules: 120 }, 2],
])("%s modules agree with the interpreter", async (_, size, runs) => {
  const decisions = [];
  const connections = [];
  await fc.assert(
    fc.asyncProperty(ruleFileCase(size), async (given) => {
      const { decide, decideConnection } = await bothEngines(given.sources, given.options);
      decisions.push(...given.calls.map(decide));
      connections.push(...given.connections.map(decideConnection));
    }),
    seeded(runs),
  );
  expect(share(decisions, ({ ruleIndex }) => ruleIndex !== null)).toBeGreaterThan(0.2);
  expect(share(decisions, ({ ruleIndex }) => ruleIndex !== 0)).toBeGreaterThan(0.5);
  expect(share(connections, ({ ruleIndex }) => ruleIndex !== null)).toBeGreaterThan(0.05);
});

test.each([
  ["exact", {}],
  ["hardened", HARDENED],
])("%s tables agree with the interpreter", async (_, settings) => {
  await fc.assert(
    fc.asyncProperty(ruleFileCase({ ...settings, minRules: 30, maxRules: 60 }), async (given) => {
      const table = await compiled(asTable(given.sources), given.options);
      const { decide, decideConnection } = interpret(given.sources, given.options);
      expect(given.calls.map(table.decide)).toEqual(given.calls.map(decide));
      expect(given.connections.map(table.decideConnection)).toEqual(
        given.connections.map(decideConnection),
      );
    }),
    seeded(2),
  );
});

test("rulebook modules agree with the interpreter, records included", async () => {
  const decisions = [];
  await fc.assert(
    fc.asyncProperty(rulebookCase, async ({ sources, inputs }) => {
      const { decide, record } = await bothEngines(sources);
      decisions.push(...inputs.map(decide));
      for (const input of inputs.slice(0, 5)) await record(input);
    }),
    seeded(50),
  );
  expect(share(decisions, ({ matched_rule_id }) => matched_rule_id !== null)).toBeGreaterThan(0.3);
  expect(share(decisions, ({ action }) => action === "default")).toBeGreaterThan(0.05);
  expect(share(decisions, ({ status }) => status === "needs_input")).toBeGreaterThan(0.05);
});
