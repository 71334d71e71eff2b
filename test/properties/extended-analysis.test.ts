import fc from "fast-check";
import { expect, test } from "vitest";
import { clausesOf } from "../../src/analysis/clauses.js";
import { coverOf } from "../../src/analysis/extended/cover.js";
import { testOfType, valueMeets, valueOfFact } from "../../src/analysis/fields.js";
import { evaluate } from "../../src/analysis/formula.js";
import { diff, interpret, PolicyError } from "../../src/index.js";
import { holds } from "../../src/interpreter/conditions.js";
import { decideByRulebook, factsFor } from "../../src/interpreter/rulebook.js";
import { loadPolicy } from "../../src/load/load.js";
import { tablesOf } from "../../src/policy/extended.js";
import { conditionsOf, leavesOfCell } from "../../src/policy/table.js";
import { checkPolicy } from "../../src/review/check/check.js";
import { changeFinder } from "../../src/review/diff/changes.js";
import { impactOf } from "../../src/review/diff/impact.js";
import { extendedInputs, extendedRulebook, extendedSources } from "../support/extended.js";
import { seeded } from "../support/seeded.js";

const manyInputs = fc.array(extendedInputs, { minLength: 150, maxLength: 150 });

function loadedOrSkipped(written) {
  try {
    return loadPolicy(extendedSources(written));
  } catch (error) {
    fc.pre(!(error instanceof PolicyError));
    throw error;
  }
}

const forAll = (runs, ...parts) =>
  fc.assert(fc.asyncProperty(...parts), { ...seeded(runs), endOnFailure: true });

test("the solver's conditions pick the interpreter's winner, from values of their types", async () => {
  await forAll(25, extendedRulebook, manyInputs, async (written, inputs) => {
    const { policy } = loadedOrSkipped(written);
    const clauses = clausesOf(policy);
    for (const input of inputs) {
      const decision = decideByRulebook(policy.rulebook, input);
      // The solver has only values of a free value's type, so the others may matter to no winner.
      const typed = (fact) => {
        const value = valueOfFact(fact, input);
        if (fact.name !== "free" || valueMeets(testOfType(fact.type), value)) return value;
        return [1, "", false, []].find((other) => valueMeets(testOfType(fact.type), other));
      };
      const winner = clauses.find(({ condition }) =>
        evaluate(condition, ({ fact, where }) => valueMeets(where, typed(fact))),
      );
      const ruleId = policy.rulebook.rules[winner.ruleIndex]?.rule_id ?? null;
      expect([winner.answer === "needs_input", ruleId], JSON.stringify(input)).toEqual([
        decision.status === "needs_input",
        decision.matched_rule_id,
      ]);
    }
  });
}, 600_000);

test("a table's cover has each input's winner, the rows that it hides, or its gap", async () => {
  await forAll(15, extendedRulebook, manyInputs, async (written, inputs) => {
    const { rulebook } = loadedOrSkipped(written).policy;
    const allFacts = inputs.map((input) => factsFor(rulebook, input));
    for (const table of tablesOf(rulebook.extension)) {
      const { winners, hiders, gaps } = coverOf(table);
      for (const { scope } of allFacts.filter((facts) => facts?.notFinite.length === 0)) {
        const [first, ...later] = conditionsOf(table).flatMap((row, at) =>
          holds(row, scope) ? at : [],
        );
        const isIn = ([field, cell]) =>
          holds(
            {
              all:
                cell === undefined
                  ? [{ field, operator: "not_exists" }]
                  : leavesOfCell(field, cell),
            },
            scope,
          );
        expect(gaps.filter(({ cells }) => cells.every(isIn))).toHaveLength(
          first === undefined ? 1 : 0,
        );
        expect(winners.has(first)).toBe(first !== undefined);
        expect(later.filter((row) => !hiders.get(row).has(first))).toEqual([]);
      }
    }
  });
}, 600_000);

test("a rule that check calls dead decides nothing, and each example is its rule's", async () => {
  const seen = { dead: 0, examples: 0 };
  await forAll(10, extendedRulebook, manyInputs, async (written, inputs) => {
    const loaded = loadedOrSkipped(written);
    const { rulebook } = loaded.policy;
    const { diagnostics, examples } = checkPolicy(loaded);
    const winnerOf = (input) => decideByRulebook(rulebook, input).matched_rule_id;
    const dead = diagnostics
      .filter(
        ({ code, ruleIndex }) => /^(shadowed-rule|never-matches)$/.test(code) && ruleIndex >= 0,
      )
      .map(({ ruleIndex }) => rulebook.rules[ruleIndex].rule_id);
    expect(inputs.map(winnerOf).filter((id) => dead.includes(id))).toEqual([]);
    for (const [at, input] of examples) expect(winnerOf(input)).toBe(rulebook.rules[at].rule_id);
    seen.dead += dead.length;
    seen.examples += examples.size;
  });
  expect(Math.min(seen.dead, seen.examples)).toBeGreaterThan(3);
}, 600_000);

/** A diff of long tables of random rows takes all of its budget. */
function shortened({ rules, tables, ...rest }) {
  const firstRows = Object.entries(tables).map(([file, text]) => [
    file,
    text.split("\n", 6).join("\n"),
  ]);
  return {
    ...rest,
    rules: Array.isArray(rules) ? rules.slice(0, 2) : rules,
    tables: Object.fromEntries(firstRows),
  };
}

const swapped = (list, at) => list.toSpliced(at, 2, ...list.slice(at, at + 2).reverse());

/** One edit, which takes what it needs from another rulebook. */
function edited(written, other, kind, pick) {
  const within = (list, start = 0) => start + (pick % (list.length - start));
  const onList = (list, start) =>
    kind % 2 ? swapped(list, within(list, start)) : list.toSpliced(within(list, start), 1);
  if (kind < 2 && Array.isArray(written.rules)) {
    const conditions = onList(written.rules).map(({ condition, outcome }) => ({
      condition,
      outcome,
    }));
    return { ...written, rules: conditions.map((rule, at) => ({ ...rule, rule_id: `r${at}` })) };
  }
  if (kind < 4) {
    const file = kind < 2 ? "rules.csv" : "rates.csv";
    const text = onList(written.tables[file].split("\n"), 1).join("\n");
    return { ...written, tables: { ...written.tables, [file]: text } };
  }
  if (kind === 4) return { ...written, required: [...written.required, "limit"] };
  const names = Object.keys(written.facts);
  const name = names[within(names)];
  return { ...written, facts: { ...written.facts, [name]: other.facts[name] } };
}

test("a diff's changes are real, and what it rules out happens to no input", async () => {
  const impacts = new Set();
  const edit = fc.tuple(extendedRulebook, fc.nat(6), fc.nat(200));
  await forAll(
    12,
    extendedRulebook.map(shortened),
    edit,
    manyInputs,
    async (written, how, inputs) => {
      const sides = [written, edited(written, ...how)];
      const changeFor = changeFinder(...sides.map((side) => loadedOrSkipped(side).policy), "facts");
      const result = await diff(...sides.map(extendedSources));
      const [before, after] = sides.map((side) => interpret(extendedSources(side)));
      for (const change of result.changes) {
        expect([change.before, change.after]).toEqual(
          [before, after].map((side) => side.decide(change.input)),
        );
        expect(change.before).not.toEqual(change.after);
      }
      const impact = impactOf(result);
      const usual = inputs.filter((input) => !JSON.stringify(input).includes("e+308"));
      const directions = (list) => list.flatMap((input) => changeFor(input)?.direction ?? []);
      if (impact === "equivalent") expect(directions(inputs)).toEqual([]);
      if (impact === "different") expect(directions(usual)).not.toContain("loosens");
      impacts.add(impact);
    },
  );
  expect(impacts.size).toBeGreaterThan(1);
}, 600_000);
