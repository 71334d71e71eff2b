import { describe, expect, test } from "vitest";
import { check, diff } from "../../src/index.js";
import { loadPolicy } from "../../src/load/load.js";
import { loadSuite } from "../../src/review/cases/load.js";
import { prove } from "../../src/review/cases/prove.js";
import { diffPolicies } from "../../src/review/diff/diff.js";
import { summaryAsText } from "../../src/review/diff/formats.js";
import { summarise } from "../../src/review/diff/summary.js";
import { extendedSources } from "../support/extended.js";
import { outcome, sourceOf } from "../support/modules.js";

const fields = {
  tier: { type: "string", enum: ["basic", "gold"] },
  country: "string",
  total: "number",
  count: "integer",
};
const rule = (rule_id, condition, decision = "no", more = {}) => ({
  rule_id,
  condition,
  outcome: { ...outcome(rule_id), decision, ...more },
});
const withRates = (text, more = {}) =>
  extendedSources({
    fields,
    facts: { rate: { table: "rates.csv" } },
    rules: [{ field: "count", operator: "gt", value: 5 }],
    tables: { "rates.csv": text },
    ...more,
  });
const RULE_HEADINGS = "rule_id,then decision,then verdict,then action,then reason_code";
const withRows = (headings, ...rows) =>
  extendedSources({
    fields,
    rules: { table: "rules.csv" },
    tables: {
      "rules.csv": [
        `${headings},${RULE_HEADINGS}`,
        ...rows.map((row) => `${row},FINE,go,WHY`),
      ].join("\n"),
    },
  });

describe("check", () => {
  const found = async (sources) =>
    (await check(sources)).map(({ severity, code, line }) => `${severity} ${code} ${line}`);

  test.each([
    ["an exception above its general row", "tier,total\ngold,>= 100\ngold,\n,", []],
    ["falling thresholds", "total\n>= 100\n>= 50\n-", []],
    ["a floor above open ranges", "tier,total\n,< 5\ngold,< 100\n,", []],
    ["ranges of whole numbers that touch", "count\n< 1\n1..4\n5..9\n>= 10", []],
    ["rising thresholds", "total\n>= 50\n>= 100\n-", ["warning shadowed-rule 3"]],
    ["a row that two others hide", "tier,total\ngold,\nbasic,\n,> 5", ["warning shadowed-rule 4"]],
    ["a range with no whole number", "count\n(1..2)\n-", ["warning never-matches 2"]],
    ["ranges that share an end", "total\n0..5\n5..9\n-", ["warning table-overlap 3"]],
    [
      "a general row above a list that names it",
      'tier,total\ngold,\n"gold, basic",> 5\n,',
      ["warning table-overlap 3"],
    ],
    ["a hole between ranges", "total\n<= 4\n>= 5", ["warning table-gap 1"]],
    ["a choice with no row", "tier\ngold", ["note table-gap 1"]],
  ])("in a table: %s", async (_, table, expected) => {
    const text = table.split("\n").map((row, at) => `${row},${at || "then fee"}`);
    expect(await found(withRates(text.join("\n")))).toEqual(expected);
  });

  test("names a hole, with an input that falls into it", async () => {
    const [hole] = await check(withRates("tier,total,then fee\ngold,< 5,1\ngold,> 5,2\nbasic,,3"));
    expect(hole).toMatchObject({
      path: "rates.csv",
      message: "no row is for tier gold, total 5, so `rate` is undefined",
      example: { tier: "gold", total: 5 },
    });
  });

  test("reports a hole once, though a column that does not matter splits it", async () => {
    const table = "tier,total,then fee\ngold,,1\n,< 5,2\n,> 5,3";
    expect(await found(withRates(table, { required: ["total", "count"] }))).toEqual([
      "warning table-gap 1",
    ]);
  });

  test("shows the widest gaps first", async () => {
    const table = "country,count,then fee\nAA,0..5,1\nBB,0..6,2";
    const [first] = await check(withRates(table));
    expect(first.message).toContain("no row is for country other than AA or BB, so");
  });

  test("reports no hole that no input reaches", async () => {
    const facts = { twice: "count * 2", rate: { table: "rates.csv" } };
    expect(await found(withRates("twice,then fee\n<= 4,1\n>= 5,2", { facts }))).toEqual([]);
  });

  test("finds the one hole and the one dead row among thousands", async () => {
    const rows = Array.from(
      { length: 3000 },
      (_, at) => `c${at % 60},[${at - (at % 60)}..${at - (at % 60) + 60}),r${at},yes`,
    );
    const sources = withRows("country,total", ...rows.with(2000, "c20,[0..60),r2000,no"));
    expect((await found(sources)).filter((one) => one.startsWith("warning"))).toEqual([
      "warning table-gap 1",
      "warning shadowed-rule 2002",
    ]);
  });

  test.each([
    [["total > 5", "total > 9 && count > 1"], "shadowed-rule"],
    [["total > count", "count < total"], "shadowed-rule"],
    [["big", "total >= 200"], "shadowed-rule"],
    [['country === "AA"', 'listed.includes(country) && country !== "BB"'], "shadowed-rule"],
    [["count > 1", "total / count > 2 && total / count < 1"], "never-matches"],
  ])("reads expressions: %j", async (conditions, code) => {
    const facts = { big: "total > 100", listed: ["AA", "BB"] };
    const rules = conditions.map((condition, at) => rule(`r${at}`, condition));
    expect(await check(extendedSources({ fields, facts, rules }))).toMatchObject([
      { code, ruleIndex: 1 },
    ]);
  });
});

describe("diff", () => {
  const text = (...sources) => {
    const [before, after] = sources.map((one) => loadPolicy(one));
    return summaryAsText(summarise(diffPolicies(before.policy, after.policy), { before, after }));
  };
  const withRule = (condition, facts = {}) =>
    extendedSources({ fields, facts, rules: [rule("stop", condition)] });
  const byFee = { rules: [rule("stop", "rate.fee * count > total")] };
  const RATES = "tier,total,then fee\ngold,>= 100,1\nbasic,>= 100,2\n,,3";

  test("names the row, the cell, the region and the values", () => {
    const lines = text(withRates(RATES), withRates(RATES.replace("gold,>= 100", "gold,>= 80")));
    expect(lines).toContain(
      "Edited rates.csv:2, a row of rate\n    edit:   total was >= 100 and is >= 80",
    );
    expect(lines).toContain("tier is gold, total at least 80 but under 100: another facts.rate\n");
    expect(lines).toContain("value:  facts.rate.fee was 3 and is 1");
    expect(lines).not.toContain("nknown");
  });

  test("follows a table's result into the rule that tests it", async () => {
    const rules = [rule("dear", { field: "rate.fee", operator: "gt", value: 2 })];
    const { changes, unknown } = await diff(
      withRates(RATES, { rules }),
      withRates(RATES.replace(",2", ",4"), { rules }),
    );
    expect(unknown).toEqual([]);
    expect(changes[0]).toMatchObject({ direction: "tightens", edit: 0, input: { tier: "basic" } });
  });

  test("does not give one example's decisions to all inputs for which a fact changes", () => {
    const rules = [rule("dear", "rate.fee > 2 && count > 0")];
    const lines = text(
      withRates(RATES, { rules }),
      withRates(RATES.replace(",2", ",4"), { rules }),
    );
    expect(lines.match(/(?<=change: ).*/g)).toEqual([
      "tier is basic, total at least 100, count over 0: yes → no",
      "tier is basic, total at least 100: another facts.rate, which can mean yes → no",
    ]);
  });

  test.each([
    ["count > 1 ? 0 : 1", "count > 1 ? -0 : 1", "Math.min(1 / fact, 5) === 5"],
    [0, "-0", "Math.min(total / fact, 5) === 5"],
    ["[undefined]", "[null]", "fact.some((one) => one === undefined && total > 1)"],
  ])("tells the fact %s from %s, though JSON does not", async (before, after, condition) => {
    const sides = [before, after].map((fact) => withRule(condition, { fact }));
    expect((await diff(...sides)).verdict).toBe("different");
  });

  test.each([
    ["(a) => a > total", "(b) => b > total", "equivalent"],
    ["(total) => total > 1", "(b) => total > 1", "different"],
    ["(a, b) => a > b", "(b, a) => a > b", "different"],
    ["(a) => [2].some((b) => a > b)", "(b) => [2].some((a) => b > a)", "equivalent"],
    ["(a) => [2].some((b) => a > b)", "(a) => [2].some((a) => a > a)", "different"],
  ])("the function %s against %s is %s", async (before, after, verdict) => {
    const sides = [before, after].map((one) => withRule(`[count].some(${one})`));
    expect((await diff(...sides)).verdict).toBe(verdict);
  });

  test.each(["count > 0 ? total / count : 0", "Math.max(0, count > 0 ? total / count : 0)"])(
    "knows that %s is finite, whatever it divides",
    async (share) => {
      const sides = ["total", "total + 1"].map((gross) =>
        withRule("count > 1", { gross, share: share.replace("total", "gross") }),
      );
      expect(await diff(...sides)).toMatchObject({ verdict: "different", unknown: [] });
    },
  );

  test("finds the days that a later date in a table lets in", async () => {
    const sides = ["2026-06-30", "2026-07-31"].map((until) =>
      withRates(`tier,then until\n,${until}`, {
        fields: { ...fields, today: "string" },
        rules: [rule("late", "today > rate.until")],
      }),
    );
    const { changes } = await diff(...sides);
    expect(changes[0]).toMatchObject({ direction: "loosens", input: { today: "2026-07-31" } });
  });

  test.each([
    ["a table", (fee, days) => withRates(`tier,then fee,then days\n,${fee},${days}`, byFee)],
    ["a constant", (fee, days) => withRule("rate.fee * count > total", { rate: { fee, days } })],
  ])("follows only the edited member of %s", async (_, sourcesOf) => {
    expect(await diff(sourcesOf(2, 1), sourcesOf(2, 7))).toMatchObject({
      changes: [{ fact: "rate" }],
      unknown: [],
    });
    const { changes } = await diff(sourcesOf(2, 1), sourcesOf(7, 1));
    expect(changes.some((one) => one.direction === "tightens" && !one.fact)).toBe(true);
  });

  test("gives an example no field or entry that it does not need", async () => {
    const tags = { type: "array", items: { type: "string" } };
    const cart = { type: "array", items: { type: "object", properties: { tags } } };
    const sides = ["bulky", "heavy"].map((tag) =>
      extendedSources({
        fields: { cart, note: "string" },
        required: ["cart"],
        rules: [rule("odd", `note !== "x" && cart.some((one) => one.tags?.includes("${tag}"))`)],
      }),
    );
    expect((await diff(...sides)).changes.map(({ input }) => input)).toEqual([
      { cart: [{ tags: ["bulky"] }] },
      { cart: [{ tags: ["heavy"] }] },
    ]);
  });

  test.each([
    ["added", "NEW,,2026-03-01\nVIP,basic,2026-12-31\n", "tightens"],
    ["removed", "", "loosens"],
  ])("finds what a row that is %s does, by a computed column", async (_, rows, direction) => {
    const sides = ["VIP,basic,2026-12-31\n", rows].map((more) =>
      withRates(`code,tier,then until\nSAVE,,2026-06-30\n${more}VIP,gold,2026-12-31`, {
        fields: { coupon: "string", today: "string", tier: fields.tier },
        required: ["today"],
        facts: { code: '(coupon ?? "").toUpperCase()', rate: { table: "rates.csv" } },
        rules: [rule("late", "rate !== undefined && today > rate.until")],
      }),
    );
    expect((await diff(...sides)).changes[0]).toMatchObject({ direction });
  });

  test("looks for examples where a field has another type on each side", async () => {
    const before = extendedSources({ fields: { code: "string" }, rules: ["code.length > 9"] });
    const after = extendedSources({ fields: { code: "number" }, rules: ["code * code < 0"] });
    expect((await diff(before, after)).verdict).toBe("different");
    expect((await diff(after, before)).verdict).toBe("different");
  });

  test("says each unknown once", () => {
    const sides = ["total ** 2", "total ** (1 + 1)"].map((fact) => withRule("count > 1", { fact }));
    expect(text(...sides).match(/^ {2}the policy as a whole/gm)).toHaveLength(1);
  });

  const owner = (required) => ({
    type: "object",
    required,
    properties: { age: { type: "integer" } },
  });
  const term = (...values) => ({ type: "integer", enum: values });
  test.each([
    [{ term: term(12, 24) }, { term: term(12, 24, 48) }, [], "term is 48"],
    [{ owner: owner([]) }, { owner: owner(["age"]) }, [], "owner has no age"],
    [{ owner: owner([]) }, { owner: owner([]) }, ["owner.age"], "owner.age is missing"],
    [{ owner: owner(["age"]) }, { owner: owner(["age"]) }, ["owner.age"], "owner.age is missing"],
  ])("names what a schema comes to refuse or take: %#", async (old, current, required, region) => {
    const { changes } = await diff(
      extendedSources({ fields: old, required: [] }),
      extendedSources({ fields: current, required }),
    );
    expect(changes).toMatchObject([{ region, edit: 0 }]);
  });

  test("says a region in one piece, though a fact has two branches", async () => {
    const sides = ["no", "review"].map((decision) =>
      extendedSources({
        fields: { ...fields, late: "boolean" },
        required: ["total", "count"],
        facts: { share: "count > 0 ? total : 9" },
        rules: [rule("late", "late ?? false"), rule("share", "share > 5", decision)],
      }),
    );
    expect((await diff(...sides)).changes[0].region).toBe(
      "late is missing or false, either total over 5, or count up to 0",
    );
  });

  test("names the cell of a table of rules", () => {
    const lines = text(
      withRows("country", '"AA, BB",stop,no'),
      withRows("country", '"AA, CC",stop,no'),
    );
    expect(lines).toContain(
      "Edited rules.csv:2 stop\n    edit:   country gains CC\n    edit:   country loses BB",
    );
    expect(lines).toContain("country is BB: no → ");
  });

  test("counts a change of data", async () => {
    const sides = [1, 2].map((hours) =>
      extendedSources({
        fields,
        rules: [rule("hold", "total > 5", "review", { data: { hours } })],
      }),
    );
    expect(await diff(...sides)).toMatchObject({
      changes: [{ direction: "changes", region: "total over 5" }],
      edits: [{ differences: ["data.hours was 1 and is 2"] }],
    });
  });

  test.each([
    ["total > 5 && count < 3", "!(5 >= total || count >= 3)", "equivalent"],
    ["total > count", "!(total <= count)", "equivalent"],
    ["count > 2", "count >= 3", "equivalent"],
    ["total > 2", "total >= 3", "different"],
    ["count !== 0 && total / count > 1", "total / count > 1 && count !== 0", "different"],
    ["total * 2 > 1", "total + total > 1", "unknown"],
    ["total * 2 > 9 || total < 1", "total < 1 || total * 2 > 9", "different"],
    ['country.startsWith("AB")', 'country.toUpperCase().startsWith("AB")', "different"],
    ['country === "AB"', 'country.trim() === "AB"', "different"],
    ['country.startsWith("A")', 'country.startsWith("AB")', "different"],
  ])("%s against %s is %s", async (before, after, verdict) => {
    expect((await diff(withRule(before), withRule(after))).verdict).toBe(verdict);
  });

  test.each([
    ["total > 5", "!(total <= 5)", "equivalent"],
    ["total > 5 ? 1 : 2", "total <= 5 ? 2 : 1", "equivalent"],
    ["Math.round(total)", "Math.ceil(total)", "different"],
    ["total + count", "count + total", "unknown"],
    [3, 4, "different"],
  ])("the fact %s against %s is %s", async (before, after, verdict) => {
    const sides = [before, after].map((fact) => withRule("count > 1", { fact }));
    expect((await diff(...sides)).verdict).toBe(verdict);
  });

  test("proves that to reorder rows and columns changes nothing, even for what is worked out from them", async () => {
    const more = {
      facts: { rate: { table: "rates.csv" }, fee: "rate.fee * count" },
      rules: ["fee > total"],
    };
    const reordered = "total,tier,then fee\n>= 100,basic,2\n>= 100,gold,1\n,,3";
    expect((await diff(withRates(RATES, more), withRates(reordered, more))).verdict).toBe(
      "equivalent",
    );
  });

  test("compares Decide's format with the extended one", async () => {
    const input_schema = { required: ["total"], properties: { total: { type: "number" } } };
    const before = [
      sourceOf(
        {
          ...JSON.parse(extendedSources({})[0].text),
          schema_version: "rulebook_v1",
          input_schema,
          rules: [rule("stop", { field: "total", operator: "gt", value: 5 })],
        },
        "rulebook.json",
      ),
    ];
    const after = (more) =>
      extendedSources({ fields: { total: "number" }, rules: [rule("stop", "total > 5")], ...more });
    expect((await diff(before, after())).verdict).toBe("equivalent");
    expect((await diff(before, after({ facts: { five: 5 } }))).changes).toMatchObject([
      { region: "any input" },
    ]);
  });
});

describe("an invariant", () => {
  const { policy } = loadPolicy(
    extendedSources({
      fields,
      facts: { each: "total / count", embargo: ["AA"] },
      rules: [
        rule("dear", "each > 100"),
        rule("embargo", "embargo.includes(country)"),
        rule("rest", "true", "yes"),
      ],
    }),
  );
  const proved = (invariant, about = policy) =>
    prove(
      loadSuite(sourceOf({ invariants: [{ name: "it", ...invariant }] }, "a.cases.yaml"), about)
        .invariants[0],
      about,
    );

  test("is proved over facts and expressions", () => {
    expect(proved({ condition: "each > 200", always: "no" })).toBe("none");
    expect(
      proved({ condition: { field: "each", operator: "gte", value: 101 }, never: "yes" }),
    ).toBe("none");
    expect(proved({ condition: "embargo.includes(country)", never: "yes" })).toBe("none");
  });

  test("is broken by a real input", () => {
    const { value } = proved({ condition: "each >= 100", never: "yes" });
    expect(value.total / value.count).toBe(100);
  });

  test("names a misspelt fact", () => {
    expect(() => proved({ condition: "eahc > 1", never: "yes" })).toThrow(/did you mean `each`/);
  });

  test("is proved over a long table by its first row", () => {
    const rows = Array.from({ length: 3000 }, (_, at) => `,${at},r${at},yes`);
    const table = loadPolicy(withRows("country,count", "AA,,embargo,no", ...rows)).policy;
    expect(
      proved({ condition: { field: "country", operator: "eq", value: "AA" }, never: "yes" }, table),
    ).toBe("none");
  });
});
