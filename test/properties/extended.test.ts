import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { daysBetween as byInterpreter } from "../../src/interpreter/extended/dates.js";
import { check, compile, interpret, PolicyError } from "../../src/index.js";
import { daysBetween, sum } from "../../templates/rulebook/functions.js";
import {
  date,
  expressionsOver,
  extendedCase,
  extendedInputs,
  extendedSources,
  FIELDS,
  REQUIRED,
} from "../support/extended.js";
import { compiled } from "../support/modules.js";
import { seeded } from "../support/seeded.js";
import { typeErrors } from "../support/type-check.js";

/** `undefined` where it is refused. */
function accepted(sources) {
  try {
    return interpret(sources);
  } catch (error) {
    if (error instanceof PolicyError) return undefined;
    throw error;
  }
}

test("a module decides and records as the interpreter does, and passes the strictest tsc", async () => {
  const seen = { ok: 0, matched: 0, needs_input: 0 };
  const files = {};
  const property = fc.asyncProperty(extendedCase, async ({ sources, inputs }) => {
    const reference = accepted(sources);
    fc.pre(reference !== undefined);
    const module = await compiled(sources);
    for (const input of inputs) {
      const decision = reference.decide(input);
      expect(structuredClone(module.decide(input))).toStrictEqual(decision);
      seen[decision.status]++;
      seen.matched += Number(decision.matched_rule_id !== null);
    }
    for (const input of inputs.slice(0, 5))
      expect(await module.record(input)).toEqual(await reference.record(input));
    files[`m${Object.keys(files).length}.mts`] = (await compile(sources)).code;
  });
  await fc.assert(property, { ...seeded(25), endOnFailure: true });
  expect(Math.min(seen.matched, seen.ok - seen.matched, seen.needs_input)).toBeGreaterThan(50);
  expect(typeErrors(files, { noUnusedParameters: false })).toEqual([]);
}, 600_000);

test("both engines count the days between any two texts alike", () => {
  const agree = (from, to) => Object.is(daysBetween(from, to), byInterpreter(from, to));
  fc.assert(fc.property(date, date, agree), seeded(20_000));
});

const withFact = (text) =>
  extendedSources({ fields: FIELDS, required: REQUIRED, facts: { value: text } });

const REACHING =
  `constructor __proto__ prototype toString valueOf call apply bind at join repeat reduce sort
  push split concat matchAll random PI name caller`.split(/\s+/);
const OUTSIDE =
  `globalThis this process require Object Function Date eval arguments $fact inputs facts decide
  compared notFinite NaN Infinity import.meta new.target super`.split(/\s+/);
const WRAPPINGS = [
  ...REACHING.flatMap((name) => [`_.${name}`, `_?.${name}`, `_.${name}()`, `_["${name}"]`]),
  ...[
    "_.trim",
    "_.map",
    "[_].map(sum)",
    "[_].map(Math.abs)",
    "[_].map((Math) => Math)",
    "(() => _)()",
  ],
  ...["[_].map((a, b, all) => all)", "[_].map(({ length }) => length)", "[_].map(async (a) => a)"],
  ...[
    "(_ as any)",
    "(<any>_)",
    "_!",
    "(n = _)",
    "(n++, _)",
    "`${_}`",
    "sum`${_}`",
    "typeof _",
    "void _",
  ],
  ...[
    "/* @ts-ignore */ _",
    "// @ts-ignore\n_.a",
    "_); process.exit(",
    "_ + raw",
    "_ < items",
    "+_",
    "[..._]",
  ],
  ...[
    "(_)",
    "[_]",
    "(ok ? _ : n)",
    "(_ ?? 1)",
    "[_].map((a) => a)",
    "[_].filter((a) => a)",
    "(_ && s)",
  ],
];

/** A well-typed expression or a name from outside, with up to two ways out around it. */
const attempt = fc
  .tuple(
    fc.oneof(
      ...Object.values(expressionsOver()),
      fc.constantFrom("Math", "sum", "items", "order", "raw", ...OUTSIDE),
    ),
    fc.array(fc.constantFrom(...WRAPPINGS), { maxLength: 2 }),
  )
  .map(([inner, wrappings]) =>
    wrappings.reduce((text, form) => form.replace(/(?<![\w"])_(?![\w])/, () => text), inner),
  );

test("an expression is refused, or reads only its inputs and gives what JavaScript gives", () => {
  const seen = { accepted: 0, refused: 0 };
  const Math = Object.fromEntries(
    "min max abs round floor ceil".split(" ").map((name) => [name, globalThis.Math[name]]),
  );
  const inputs = fc
    .sample(extendedInputs, { seed: 1, numRuns: 8 })
    .map((one) => ({ ...one, order: { total: 2 } }));
  const property = fc.property(attempt, (text) => {
    const module = accepted(withFact(text));
    seen[module ? "accepted" : "refused"]++;
    for (const input of module ? inputs : []) {
      const { status, facts } = module.decide(input);
      if (status !== "ok") continue;
      const allowed = {
        limit: undefined,
        package: undefined,
        flag: undefined,
        undefined,
        ...input,
        Math,
        sum,
        daysBetween,
      };
      const scope = new Proxy(allowed, {
        has: (_, name) => expect(Object.keys(allowed)).toContain(name) && true,
      });
      // A function or a prototype could not be cloned, or would come back as something else.
      const value = structuredClone(runInNewContext(`with (scope) (${text})`, { scope }));
      expect(value).toEqual(facts.value);
    }
  });
  fc.assert(property, seeded(500));
  expect(globalThis.Math.min(seen.accepted, seen.refused)).toBeGreaterThan(100);
}, 600_000);

test.each(
  REACHING.flatMap((name) =>
    ["s", "items", "n", "order?", "Math"].map((owner) => `${owner}.${name}`),
  ),
)("%s is refused", async (text) => {
  expect((await check(withFact(text))).map(({ code }) => code)).toEqual(["invalid-expression"]);
});
