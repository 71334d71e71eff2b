import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { offTheClock } from "./clock.mjs";
import { importPackage } from "./loader.mjs";

const { chai, expect, vi } = await importPackage("vitest");
const { default: fc } = await importPackage("fast-check");

/** The tests must not see it too: it would also shrink the samples that they count on. */
const SCALE = Number(process.env.SCALE ?? 0.05);
delete process.env.SCALE;

/** Ends a shortened property's test, whose later checks on the mix of cases need the full run. */
const PROPERTY_HELD = Symbol("property held");
const samples = new Map();
let running;

// Vitest's own version needs its runner.
chai.Assertion.addMethod("toMatchFileSnapshot", function (path) {
  expect(this._obj).toBe(readFileSync(join(running.file, "..", path), "utf8"));
});

/** As `fc.assert`, but it draws its cases once for all mutants, and never shrinks. */
function assert(property, { numRuns = 100, ...settings } = {}) {
  const key = `${running.id} ${running.properties++}`;
  const draw = () =>
    fc.sample(property, { seed: 1, ...settings, numRuns: Math.ceil(numRuns * SCALE) });
  const cases = samples.get(key) ?? withoutMutant(draw);
  if (!running.job.mutant?.isStatic) samples.set(key, cases);
  const check = (failure) => {
    if (failure && !fc.PreconditionFailure.isFailure(failure)) throw failure.error;
  };
  const end = () => {
    if (SCALE < 1) throw PROPERTY_HELD;
  };
  if (property.isAsync()) {
    return (async () => {
      for (const values of cases) check(await property.run(values));
      end();
    })();
  }
  for (const values of cases) check(property.run(values));
  end();
}

function withoutMutant(work) {
  const stryker = globalThis.__stryker__;
  const { activeMutant } = stryker;
  let result;
  stryker.activeMutant = undefined;
  offTheClock(() => (result = work()));
  stryker.activeMutant = activeMutant;
  return result;
}

/** Stand-ins for vitest and fast-check, and a way to gather a file's tests through them. */
export function createTestApi(job) {
  let suite;
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (title, body) =>
        rows.forEach((row) => {
          const values = rows.every(Array.isArray) ? row : [row];
          const shown = values.slice(0, title.match(/%[sdifjo]/g)?.length ?? 0);
          declare(format(title, ...shown), () => body(...values));
        }),
    });
  const describe = withEach((title, body) => {
    const outer = suite;
    const [before, after] = [[...outer.before], [...outer.after]];
    suite = { ...outer, name: `${outer.name} > ${title}`, before, after };
    if (body() instanceof Promise) throw new Error("A describe block must not be async");
    suite = outer;
  });
  const test = withEach((title, ...rest) => {
    const { file, name, tests, before, after } = suite;
    let id = `${name} > ${title}`.slice(0, 300);
    while (tests.has(id)) id += "'";
    tests.set(id, async () => {
      running = { id, file, job, properties: 0 };
      try {
        for (const hook of before) await hook();
        await rest.find((argument) => typeof argument === "function")();
      } catch (error) {
        if (error !== PROPERTY_HELD) throw error;
      } finally {
        for (const hook of after) await hook();
      }
    });
  });
  // Any test may be the only one to run, so each gets the hooks of its whole suite.
  const beforeEach = (hook) => suite.before.push(hook);
  const afterEach = (hook) => suite.after.unshift(hook);
  const hooks = { beforeEach, afterEach, beforeAll: beforeEach, afterAll: afterEach };

  return {
    standIns: {
      vitest: { describe, test, it: test, expect, vi, ...hooks },
      "fast-check": { ...fc, assert, default: { ...fc, assert } },
    },
    async gather(file, load) {
      suite = { file, name: file, tests: new Map(), before: [], after: [] };
      await load(file);
      return suite.tests;
    },
  };
}
