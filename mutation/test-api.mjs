import { readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { importPackage } from "./loader.mjs";

const { chai, expect, vi } = await importPackage("vitest");
let runningFile;

// Vitest's own version needs its runner.
chai.Assertion.addMethod("toMatchFileSnapshot", function (path) {
  expect(this._obj).toBe(readFileSync(join(runningFile, "..", path), "utf8"));
});

/** A stand-in for vitest, and a way to gather a file's tests through it. */
export function createTestApi() {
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
    suite = { ...outer, name: `${outer.name} > ${title}`, after: [...outer.after] };
    if (body() instanceof Promise) throw new Error("A describe block must not be async");
    suite = outer;
  });
  const test = withEach((title, body) => {
    const { file, name, tests, after } = suite;
    let id = `${name} > ${title}`.slice(0, 300);
    while (tests.has(id)) id += "'";
    tests.set(id, async () => {
      runningFile = file;
      try {
        await body();
      } finally {
        for (const hook of after) await hook();
      }
    });
  });
  const afterEach = (hook) => suite.after.unshift(hook);

  return {
    standIns: { vitest: { describe, test, expect, vi, afterEach } },
    async gather(file, load) {
      suite = { file, name: file, tests: new Map(), after: [] };
      await load(file);
      return suite.tests;
    },
  };
}
