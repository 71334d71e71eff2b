import { expect, test } from "vitest";
import { compile, interpret } from "../../src/index.js";
import { loadPolicy } from "../../src/load/load.js";
import { feesWith, HEAD, onlyErrorOf, told } from "../support/fees.js";
import { errorsOf } from "../support/modules.js";

const rateOf = (rates, input = {}) =>
  interpret(feesWith(rates)).decide({ tier: "gold", total: 1, ...input }).facts.rate;

test.each([
  ["total", "1-5", "`1-5` is no test of a number | write `5`, `5, 6`"],
  ["total", "> 5 and < 9", "`> 5 and < 9` is no test of a number"],
  ["total", "5..1", "the range `5..1` is reversed | write the lower end first"],
  ["total", '"> 1,000"', "`1,000` is ambiguous | write no mark between thousands, and a point"],
  ["total", "1 000", "`1 000` is ambiguous"],
  ["total", "12345678901234567890", "`12345678901234567890` is too large to hold exactly"],
  ["tier", "Gold", "`Gold` is none of the column's values | did you mean `gold`?"],
  ["customer.verified", "1", "`1` is no boolean | write `yes`, `no`"],
  ["mcc", "!= a", "`!= a` is no test | write the value alone, or start the cell with `not`"],
  ["mcc", "> 2026-01-01", "`> 2026-01-01` compares, but this column has texts"],
  ["mcc", "*", "`*` is no wildcard | leave the cell empty"],
  ["mcc", "07*", "`07*` is no pattern"],
  ["mcc", '"[a, b]"', "`[a` is no list | write the values with commas between"],
  ["mcc", "a or b", "`a or b` is no list"],
  ["mcc", '"a\nb"', "`a\\u{a}b` is no list"],
  ["mcc", "“a”", "`“a”` has quotes that are not a pair"],
  ["mcc", "a\u200b", "`a\\u{200b}` has a character that cannot be seen"],
  ["mcc", '"a,,b"', "this list has an empty entry"],
  ["mcc", "#N/A", "`#N/A` is a spreadsheet's error"],
  ["then y", "#REF!", "`#REF!` is a spreadsheet's error"],
])("in the column %s, %j is refused", (heading, cell, error) => {
  expect(onlyErrorOf(feesWith(`then x,${heading}\n1,${cell}\n`))).toContain(
    `rates.csv:2:3 in the column \`${heading}\`, ${error}`,
  );
});

test.each([
  ["", "1:1 the table has no column of results | start a heading with `then`"],
  [
    "Fees\n\nthen x,totl\n1,1",
    "3:8 `totl` is neither a declared field nor a fact above the table | did you mean `total`?",
  ],
  [
    "then x,note\n1,a",
    "1:8 `note` is neither a declared field nor a fact above the table | the heading of a result or a note starts with `then`",
  ],
  ["then x,items\n1,a", "1:8 `items` is not one text, number or boolean"],
  ["then x,Then X\n1,1", "1:8 two columns give `x`"],
  ["total,then x\n1,1\n1", "3:1 this row has 1 cell, and the header has 2"],
  ["total,then x\n1,1,5", "2:1 this row has 3 cells, and the header has 2"],
  ['total,then x\n1,1\n"1,1\n2,2', "3:1 a quote in this row is never closed"],
  ["total;then x\n1;1.000", "2:3 in the column `then x`, `1.000` is ambiguous"],
  ['\uFEFFthen x,total\r\n"a,\r\n""b""",  x\r\n', "3:10 in the column `total`, `x` is no test"],
  ["t\0h\0e\0n\0", "1:1 the file has NUL characters, as UTF-16 text does | save it as UTF-8"],
  [
    Array.from({ length: 101 }, (_, at) => `then x${at}`).join(),
    "1:1 the table has more than 100 columns",
  ],
])("a slip in a table's form is shown at its place: case %#", (rates, error) => {
  expect(onlyErrorOf(feesWith(rates))).toContain(`rates.csv:${error}`);
});

test.each([
  ["0742", ["0742"], ["742", undefined]],
  ["-", ["a", undefined], []],
  ['"not a, b"', ["c"], ["a", "b", undefined]],
  ['"""a, b"", ""*"", """""', ["a, b", "*", ""], ["a"]],
  ['"""not a"""', ["not a"], ["b"]],
  ["Zu\u0308rich", ["Z\u00fcrich"], []],
  ['"""u\u0308"""', ["u\u0308"], ["\u00fc"]],
])("the cell %s holds of %j", (cell, holding, failing) => {
  const holds = (mcc) => rateOf(`mcc,then x\n${cell},1\n`, { mcc }) !== undefined;
  expect([...holding, ...failing].filter(holds)).toEqual(holding);
});

test("a result has the type that all of its column has", () => {
  const rates = "tier,then a,then b,then c,then d,then e\ngold,1.5,YES,0742,,\n,2,false,1,3,text\n";
  expect(rateOf(rates)).toEqual({ a: 1.5, b: true, c: "0742", d: undefined, e: "" });
});

test.each([
  [
    ["1", "n/a"],
    [
      "rates.csv:3:1 `n/a` is no number, so all of the column `x` is read as texts | write a number, or leave the cell empty",
    ],
  ],
  [["no", "ye"], [expect.stringContaining("rates.csv:3:1 `ye` is no boolean")]],
  [["no", "review"], []],
])("a slip that turns results into texts is pointed out: %j", (cells, warnings) => {
  expect(loadPolicy(feesWith(["then x", ...cells].join("\n"))).diagnostics.map(told)).toEqual(
    warnings,
  );
});

test("errors stop at 20, and no number of warnings hides one", () => {
  expect(errorsOf(feesWith(`total,then x\n${"a,1\n".repeat(99)}`))).toHaveLength(20);
  const headings = Array.from({ length: 25 }, (_, at) => `then x${at}`);
  const rates = `total,${headings}\n1${",1".repeat(25)}\na${",a".repeat(25)}\n`;
  expect(told(errorsOf(feesWith(rates)).at(-1))).toContain("rates.csv:3:1 in the column `total`");
});

test("a table that is saved in another way has the same hash and module", async () => {
  const saves = [
    'tier,total,then rate\n"basic, gold",>= 0.5,1.5\n,,3\n',
    "\uFEFFOur rates;;;\r\n;;;\r\n Tier ;TOTAL;Then Rate;\r\nbasic,gold;≥0,5;1,50;\r\n\r\n-;;3;",
    '"tier"\t"total"\t"then rate"\r"basic, gold"\t">= 0.5"\t"1.5"\r\t\t3\r',
  ];
  const hashes = saves.map((rates) => interpret(feesWith(rates)).hash);
  const modules = await Promise.all(saves.map((rates) => compile(feesWith(rates))));
  expect([new Set(hashes).size, new Set(modules.map(({ code }) => code)).size]).toEqual([1, 1]);
  expect(interpret(feesWith(saves[0].replace("3", "4"))).hash).not.toBe(hashes[0]);
});

test("50,000 rows are accepted, and what comes after the next is not read", () => {
  const rows = Array.from({ length: 50_000 }, (_, at) => `${at},${at}\n`).join("");
  expect(rateOf(`total,then x\n${rows}`, { total: 49_999 })).toEqual({ x: 49_999 });
  expect(onlyErrorOf(feesWith(`total,then x\n${rows}${rows}"`))).toBe(
    "rates.csv:50002:1 the table has more than 50,000 rows",
  );
});

const RULE_HEADER = "rule_id,total,then decision,then verdict,then action,then reason_code\n";

test.each([
  [RULE_HEADER.replace(",then action", ""), "1:1 a table of rules needs the column `then action`"],
  [
    `${RULE_HEADER}one,1,maybe,OK,go,FINE`,
    "2:7 `decision` must be `yes`, `no` or `review`, not `maybe`",
  ],
  [`${RULE_HEADER}one,1,Yes,OK,go,FINE\none,2,No,OK,go,FINE`, "3:1 "],
  [`${RULE_HEADER}one,1,yes,OK,,FINE`, "2:14 `action` is "],
])("a row of rules is held to a rule's schema: case %#", (table, error) => {
  expect(onlyErrorOf(feesWith(table, `${HEAD}rules: { table: rates.csv }`))).toContain(
    `rates.csv:${error}`,
  );
});
