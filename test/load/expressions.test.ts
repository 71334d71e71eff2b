import { expect, test } from "vitest";
import { interpret } from "../../src/index.js";
import { HEAD, onlyErrorOf } from "../support/fees.js";
import { sourceOf } from "../support/modules.js";

/** The text starts at 17:16. */
const withCondition = (text) => [
  sourceOf(
    `${HEAD}rules:\n  - rule_id: one\n    outcome: *fine\n    condition: ${text}\n`,
    "p.yaml",
  ),
];

/** The text starts at 16:3. */
const withFacts = (text) => [
  sourceOf(
    `${HEAD}rules: [{ rule_id: one, outcome: *fine, condition: total > 0 }]\nfacts:\n  ${text}\n`,
    "p.yaml",
  ),
];

const QUOTE_IT = "| put the whole expression in single quotes";

test.each([
  ['tier == "gold"', "17:21 an expression may not use `==` | write `===`"],
  ['tier = "gold"', "17:21 an expression may not use `=` | compare with `===`"],
  ["total > 1 and total < 5", "17:26 `and` cannot come here | write `&&`, `||` and `!`"],
  ['mcc in ["a"]', "17:20 an expression may not use `in` | write `list.includes(value)`"],
  ["total <> 5", "17:23 `>` cannot come here | write `>=`, `<=` or `!==`"],
  ["total ≥ 5", "17:22 `≥` cannot come here | write `>=`"],
  ["total > 1,000", "17:26 `000` cannot come here | write no mark between thousands"],
  ["total > 5%", "17:25 the expression ends too soon | write `0.05` for 5%"],
  [
    "1 < total < 5",
    "17:16 operator '<' cannot be applied to types 'boolean' and 'number' | for a range",
  ],
  ["mcc === “a”", "17:24 `“` cannot come here | write straight quotes"],
  ['mcc === "a #b"', "17:25 a text has no closing quote | YAML takes ` #` for a comment"],
  ["total > 5) || (true", "17:25 `)` closes nothing"],
  ["total > 5 // large", "17:26 an expression has no comments"],
  ["totl > 5", "17:16 `totl` is neither a declared field nor a fact | did you mean `total`?"],
  [
    "tier === gold",
    '17:25 `gold` is neither a declared field nor a fact | for a text, write `"gold"`',
  ],
  [
    "inputs.total > 5",
    "17:16 `inputs` is neither a declared field nor a fact | write `total` alone",
  ],
  ['card-type === "a"', "17:16 `card` is neither a declared field nor a fact | `-` subtracts"],
  [
    "round(total) > 1",
    "17:16 `round` is neither a declared field nor a fact | did you mean `Math.round`?",
  ],
  ["Date.now() > 1", "17:16 `Date` is neither a declared field nor a fact | there is no clock"],
  ["customer?.verifed === true", "17:26 `customer` has no `verifed` | did you mean `verified`?"],
  ["tier.constructor === 1", "17:21 `tier` has no `constructor` | it has `length`, `includes`"],
  ['tier["length"] > 1', "17:16 an expression may not use `[…]` after a value"],
  ['mcc.startsWith("07")', "17:16 `mcc` may be missing | give a default with `??`"],
  ["mcc !== null", "17:16 `mcc` is never `null` | a missing value is `undefined`"],
  [
    "customer?.verified",
    "17:16 this condition may give `undefined`, and not a boolean | put it in brackets",
  ],
  ["total", "17:16 this condition gives no boolean | compare it with something"],
  [
    'tier === "Gold"',
    '17:16 these are never equal, as they are of the types `"basic" | "gold"` and `"Gold"` | did you mean `gold`?',
  ],
  [
    "mcc === 742",
    "17:16 these are never equal, as they are of the types `string | undefined` and `742` | nothing is converted",
  ],
  ["!customer", `17:16 \`!customer\` is read as a YAML tag ${QUOTE_IT}`],
  ['"gold" === tier', `17:23 unexpected scalar at node end ${QUOTE_IT}`],
  ['["a"].includes(tier)', `17:21 unexpected scalar at node end ${QUOTE_IT}`],
  [
    "total > 5 ? true : false",
    `17:16 nested mappings are not allowed in compact mappings ${QUOTE_IT}`,
  ],
  [`${"(".repeat(33)}true${")".repeat(33)}`, "17:48 brackets nest more than 32 levels deep"],
  [`total > 1${" + 1".repeat(500)}`, "17:16 an expression has at most 2,000 characters"],
])("a slip in a condition is shown at its place: case %#", (text, error) => {
  expect(onlyErrorOf(withCondition(text))).toContain(`p.yaml:${error}`);
});

test.each([
  ["plain, folded", "total > 5 &&\n      totl < 9", "18:7"],
  ["single quotes", "'mcc === ''a'' && totl < 9'", "17:34"],
  ["double quotes", '"mcc === \\"a\\" &&\\n totl < 9"', "17:36"],
  ["a literal block", "|\n      total > 5 &&\n      totl < 9", "19:7"],
  ["a folded block with a comment", ">- # total\n      total > 5 &&\n      totl < 9", "19:7"],
  ["an anchor", "&large totl > 5", "17:23"],
  ["a list", '{ any: [total > 5, { not: "totl < 9" }] }', "17:43"],
])("a place is found in %s", (_, text, place) => {
  expect(onlyErrorOf(withCondition(text))).toContain(`p.yaml:${place} \`totl\` is neither`);
});

test.each([
  [
    'label: "gold"',
    "16:11 `gold` is neither a declared field nor a fact | for a text, write `'\"gold\"'`",
  ],
  ["label: best rate", "16:15 `rate` cannot come here | for a text, write `'\"best rate\"'`"],
  ["since: 2026-01-01", "16:10 this date is read as a subtraction | write '\"2026-01-01\"'"],
  ["a: b + 1\n  b: 2", "16:6 `b` is not one of the facts above"],
  ["a: totl\n  b: a.c + 1", "16:6 `totl` is neither"],
  [
    "a: rates.csv",
    "16:6 `rates` is neither a declared field nor a fact | for a table, write `{ table: rates.csv }`",
  ],
  ["a: sum(items ?? [])", "'readonly number[]' | take a number from each entry"],
])("a slip in a fact is one error: %s", (text, error) => {
  expect(onlyErrorOf(withFacts(text))).toContain(error);
});

test.each([
  ["'!customer'", { customer: {} }],
  [`'"gold" === tier'`, { tier: "basic" }],
  [">-\n      total > 5 ? true : false", { total: 5 }],
  ["mcc === undefined", { mcc: "0742" }],
  ['(mcc ?? "").length < 1', { mcc: "0742" }],
])("what a hint advises works: %s", (text, failing) => {
  const { decide } = interpret(withCondition(text));
  const input = { tier: "gold", total: 6 };
  expect([input, { ...input, ...failing }].map((one) => decide(one).matched_rule_id)).toEqual([
    "one",
    null,
  ]);
});
