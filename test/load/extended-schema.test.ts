import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { tablePathsOf } from "../../src/load/tables/table-files.js";
import { FEES, feesWith, HEAD, onlyErrorOf, RATES, told } from "../support/fees.js";
import { errorsOf, sourceOf } from "../support/modules.js";

test.each([
  [
    "rates.csv",
    "none.csv",
    "15:18 there is no table `none.csv` | name a table from the rulebook's folder",
  ],
  ["rates.csv", "/rates.csv", "15:18 `/rates.csv` is an absolute path"],
  ["rates.csv", "rates.xlsx", "15:18 `table` must name a `.csv` or `.tsv` file, not `rates.xlsx`"],
  ["table:", "tabel:", "15:11 `tabel` names no table | did you mean `table`?"],
  ["  rate:", "  total:", "15:3 `total` is the name of a field | give the fact another name"],
  ["  rate:", "  sum:", "15:3 `sum` is built in"],
  ["  rate:", "  my rate:", "15:3 `my rate` must be letters, digits and `_`"],
  ["facts:", "fact:", "14:1 the top level takes no key `fact` | did you mean `facts`?"],
  [
    "field: total",
    "field: totl",
    "18:25 `totl` is neither a field with a declared type nor a fact | did you mean `total`?",
  ],
  ["queue: fraud", "queue: .inf", "19:98 JSON cannot hold this number"],
  ["[basic, gold]", "[basic, 7]", "7:41 `7` is not of the type `string` | quote a value"],
  [
    "mcc: { type: string }",
    "mcc: { type: string, items: { type: string } }",
    "9:26 only the type `array` takes `items`",
  ],
  ["mcc:", "constructor:", "9:5 `constructor` cannot be the name of a field"],
  ["mcc:", "customer:", "9:5 this field has others inside it, so its type must be `object`"],
])("%s written as %s", (right, wrong, error) => {
  expect(onlyErrorOf(feesWith(RATES, FEES.replace(right, wrong)))).toContain(`fees.yaml:${error}`);
});

test("Decide's format says what facts need", () => {
  const errors = errorsOf(FEES.replace("policyc_rulebook_v1", "rulebook_v1")).map(told);
  expect(errors).toContain(
    "policy.yaml:14:1 the top level takes no key `facts` | facts, expressions, tables and data need `schema_version: policyc_rulebook_v1`",
  );
});

test("1,000 written rules are allowed, and more belong in a table", () => {
  const rule = (_, at) =>
    `  - { rule_id: r${at}, condition: { field: mcc, operator: exists }, outcome: *fine }\n`;
  const withRules = (length) => [
    sourceOf(`${HEAD}rules:\n${Array.from({ length }, rule).join("")}`),
  ];
  expect(
    interpret(withRules(1000)).decide({ tier: "gold", total: 1, mcc: "" }).matched_rule_id,
  ).toBe("r0");
  expect(onlyErrorOf(withRules(1001))).toBe(
    "policy.yaml:1015:5 the rulebook has more than 1,000 rules | put them in a table",
  );
});

test("a table is named from the rulebook's folder", () => {
  const rulebook = sourceOf(FEES.replace("rates.csv", "../data//rates.csv"), "a\\b\\fees.yaml");
  expect(tablePathsOf(rulebook)).toEqual(["a/data/rates.csv"]);
  const { decide } = interpret([sourceOf(RATES, "./a/data/rates.csv"), rulebook]);
  expect(decide({ tier: "gold", total: 1 }).facts).toEqual({ rate: { percent: 1.5 } });
});

test("a table alone is refused", () => {
  expect(onlyErrorOf([sourceOf(RATES, "rates.csv")])).toBe(
    "rates.csv:1:1 a table is no policy by itself | give the one rulebook that names it",
  );
});
