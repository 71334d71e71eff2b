// Extended rulebooks: small ones by hand, and generated ones with inputs that meet their rules.
import fc from "fast-check";
import { outcome, sourceOf } from "./modules.js";

/** The rulebook and its tables as sources. A rule may be given as just its condition. */
export function extendedSources({ fields = {}, required, rules = ["true"], tables = {}, ...more }) {
  const asSchema = (type) => (typeof type === "string" ? { type } : type);
  const asRule = (rule, at) =>
    rule.condition ? rule : { rule_id: `r${at}`, condition: rule, outcome: outcome(`r${at}`) };
  const rulebook = {
    schema_version: "policyc_rulebook_v1",
    rulebook_id: "sample",
    version: "1",
    input_schema: {
      required: required ?? Object.keys(fields),
      properties: Object.fromEntries(
        Object.entries(fields).map(([key, type]) => [key, asSchema(type)]),
      ),
    },
    rules: Array.isArray(rules) ? rules.map(asRule) : rules,
    default_outcome: outcome("default"),
    ...more,
  };
  const files = Object.entries(tables).map(([path, text]) => ({ path, text }));
  return [sourceOf(rulebook, "rulebook.json"), ...files];
}

const of = fc.constantFrom;
const mostly = (arbitrary, rare, weight = 60) =>
  fc.oneof({ arbitrary, weight }, { arbitrary: rare, weight: 1 });

/** Each `{name}` in a form is filled from the arbitrary of that name. */
function filled(forms, parts) {
  return fc.oneof(
    ...forms.map((form) => {
      const pieces = form
        .split(/\{(\w+)\}/)
        .map((piece, at) => (at % 2 ? parts(piece) : fc.constant(piece)));
      return fc.tuple(...pieces).map((texts) => texts.join(""));
    }),
  );
}

const ITEM = {
  type: "object",
  required: ["price"],
  properties: { price: { type: "number" }, tag: { type: "string" } },
};

/** Some names are those that a module uses for itself. */
export const FIELDS = {
  n: "number",
  row: "integer",
  limit: "number",
  s: "string",
  package: "string",
  day: "string",
  tier: { type: "string", enum: ["basic", "gold", "not yet"] },
  ok: "boolean",
  flag: "boolean",
  items: { type: "array", items: ITEM },
  tags: { type: "array", items: { type: "string" } },
  raw: "array",
  "order.total": "number",
  "order.to.length": "number",
  "x-y": "string",
};
export const REQUIRED = ["n", "row", "s", "day", "tier", "ok", "items", "tags", "raw"];

const TEXTS = ["", "a", "ab", " A ", "b, c", "0742", "é"];
const NUMBERS = [0, 1, 2, 3, 5, 8, 1.5, -1];
const DATES = ["2026-01-31", "2024-02-29", "2026-03-02T14:00:00+02:00", "0001-01-01 00:00:00,5z"];

const LEAVES = {
  number: [
    "n",
    "row",
    "(limit ?? 2)",
    "(order?.total ?? 1)",
    "(order?.to?.length ?? 0)",
    "s.length",
    "items.length",
  ],
  text: ["s", '(package ?? "a")', "tier.toLowerCase()"],
  boolean: [
    "ok",
    "(flag ?? false)",
    "(limit === undefined)",
    '(tier === "gold")',
    "(order !== undefined)",
  ],
  numbers: ["items.map((item) => item.price)", "[n, 2]"],
};

const FORMS = {
  number: [
    ...["+", "-", "*", "/", "%"].map((sign) => `({number} ${sign} {amount})`),
    "({number} ** 2)",
    "(-{number})",
    "Math.min({number}, {amount})",
    "Math.max({number}, {amount}, 1)",
    ...["abs", "round", "floor", "ceil"].map((name) => `Math.${name}({number})`),
    "sum({numbers})",
    "{numbers}.length",
    'daysBetween(day, "2026-02-01")',
    "({boolean} ? {number} : {amount})",
    "({number} || {amount})",
  ],
  text: [
    ...["toLowerCase()", "toUpperCase()", "trim()", "slice(1)", "slice({amount}, {amount})"].map(
      (call) => `{text}.${call}`,
    ),
    "({text} + {word})",
    "({text} + {number})",
    "({boolean} ? {text} : {word})",
    "(package?.trim().slice(0, 1) ?? {word})",
  ],
  boolean: [
    ...["<", "<=", ">", ">=", "===", "!=="].map((sign) => `({number} ${sign} {amount})`),
    ...["<", "===", "!=="].map((sign) => `({text} ${sign} {word})`),
    ...["includes", "startsWith", "endsWith"].map((name) => `{text}.${name}({word})`),
    "({boolean} && {boolean})",
    "({boolean} || {boolean})",
    "(!{boolean})",
    "tags.includes({word})",
    "{numbers}.includes({amount})",
    "{numbers}.some((n) => n > {amount})",
    "{numbers}.every((compared, at) => compared + at < {amount})",
    "items.some((item) => item.tag === {word})",
    "raw.some((entry) => entry === {amount})",
  ],
  numbers: [
    "{numbers}.map((entry) => entry / {amount})",
    "{numbers}.filter((facts) => facts >= {amount})",
    "items.filter((item) => item.tag?.length).map((item) => item.price * {amount})",
    "[{number}, {amount}]",
  ],
};

/** By type, expressions that may use these facts too. */
export function expressionsOver(facts = {}) {
  const depth = { maxDepth: 3, depthSize: "medium", depthIdentifier: fc.createDepthIdentifier() };
  return fc.letrec((tie) => ({
    amount: fc.oneof(
      of(...NUMBERS).map((number) => `(${number})`),
      tie("number"),
    ),
    word: fc.oneof(
      of(...TEXTS).map((text) => JSON.stringify(text)),
      tie("text"),
    ),
    ...Object.fromEntries(
      Object.entries(FORMS).map(([type, forms]) => {
        const leaves = fc.oneof(of(...LEAVES[type]), of(...(facts[type] ?? LEAVES[type])));
        return [type, fc.oneof(depth, leaves, { arbitrary: filled(forms, tie), weight: 3 })];
      }),
    ),
  }));
}

const listCell = (values) =>
  fc
    .tuple(of("", "", "not "), fc.array(values, { minLength: 1, maxLength: 3 }))
    .map(([start, list]) => start + list.join(", "));
const rangeCell = fc.oneof(
  fc.tuple(of(">", ">=", "<", "<="), of(...NUMBERS)).map((parts) => parts.join(" ")),
  fc
    .tuple(of("", "[", "("), of(...NUMBERS), of(0, 0.5, 1, 4), of("", "]", ")"))
    .map(([open, low, width, close]) => `${open}${low}..${low + width}${close}`),
);
const numberCell = fc.oneof(rangeCell, rangeCell, listCell(of(0, 1, 2, 3, 5)));
const textCell = listCell(of(...TEXTS).map((text) => (/^\w+$/.test(text) ? text : `"${text}"`)));
const CELLS = {
  n: numberCell,
  row: numberCell,
  limit: numberCell,
  "order.total": numberCell,
  first: numberCell,
  s: textCell,
  "x-y": textCell,
  tier: fc.oneof(listCell(of("basic", "gold")), of("not yet")),
  ok: of("yes", "FALSE", "not true"),
  flag: of("yes", "no", "not no"),
};

const csvLine = (cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(",");

/** About half are large enough to be indexed. */
function tableOf(resultHeadings, resultsAt) {
  const columns = fc.array(of(...Object.keys(CELLS)), { minLength: 1, maxLength: 4 });
  return fc
    .tuple(columns, of(3, 12, 40, 150), of(4, 40), fc.boolean())
    .chain(([names, length, weight, hasLast]) => {
      const row = fc.tuple(...names.map((name) => mostly(CELLS[name], of("", "-"), weight)));
      return fc.array(row, { minLength: length, maxLength: length }).map((rows) => {
        const all = hasLast ? [...rows, names.map(() => "")] : rows;
        const lines = all.map((cells, at) => [...cells, ...resultsAt(at)]);
        return [[...names, ...resultHeadings], ...lines].map(csvLine).join("\n");
      });
    });
}

const rateTable = tableOf(["then percent", "then label", "then capped"], (at) => [
  at / 2,
  `l${at % 3}`,
  ["yes", "no", ""][at % 3],
]);
const ruleTable = tableOf(
  ["rule_id", "then decision", "then verdict", "then action", "then reason_code", "then rank"],
  (at) => [`r${at}`, ["yes", "no", "review"][at % 3], "FINE", `do ${at % 5}`, "BECAUSE", at],
);

const LATER = {
  number: ["first", "second", "five"],
  text: ["word", '(rate?.label ?? "")'],
  boolean: ["inputs", "on"],
  numbers: ["list", "few"],
};

const leaf = fc.oneof(
  fc.record({
    field: of("n", "limit", "first", "order.total", "rate.percent"),
    operator: of("gt", "lte", "eq", "neq"),
    value: of(-0, ...NUMBERS),
  }),
  fc.record({
    field: of("s", "tier", "x-y", "word", "rate.label"),
    operator: of("in", "not_in"),
    value: fc.array(of("gold", "l1", ...TEXTS), { maxLength: 8 }),
  }),
  fc.record({
    field: of("ok", "flag", "inputs", "rate.capped"),
    operator: of("eq", "neq"),
    value: fc.boolean(),
  }),
  fc.record({
    field: of("tags", "s", "list"),
    operator: of("contains", "not_contains"),
    value: of("a", 2),
  }),
  fc.record({ field: of("n", "limit", "order.to", "rate"), operator: of("exists", "not_exists") }),
);

export const { extendedCondition } = fc.letrec((tie) => {
  const children = fc.array(tie("extendedCondition"), { minLength: 1, maxLength: 3 });
  const { boolean } = expressionsOver(LATER);
  return {
    extendedCondition: fc.oneof(
      { maxDepth: 2 },
      boolean,
      leaf,
      fc.record({ all: children }),
      fc.record({ all: children }),
      fc.record({ any: children }),
      fc.record({ not: tie("extendedCondition") }),
    ),
  };
});

const early = expressionsOver({ number: ["five"], boolean: ["on"], numbers: ["few"] });
const middle = expressionsOver({ number: ["first", "(rate?.percent ?? 0)"] });

/** In the form that `extendedSources` takes. TypeScript refuses a few, as with `a && !a`. */
export const extendedRulebook = fc
  .record({
    facts: fc.record(
      {
        five: fc.constant(5),
        on: fc.boolean(),
        few: of([1, 2], [0.5]),
        first: early.number,
        rate: fc.constant({ table: "rates.csv" }),
        list: middle.numbers,
        second: middle.number,
        word: middle.text,
        inputs: middle.boolean,
        kept: of("order", "items.filter((item) => item.price > 1)", "limit"),
      },
      { noNullPrototype: true },
    ),
    rates: rateTable,
    rules: fc.oneof(
      { arbitrary: fc.array(extendedCondition, { minLength: 1, maxLength: 6 }), weight: 2 },
      { arbitrary: ruleTable, weight: 1 },
    ),
  })
  .map(({ facts, rates, rules }) => ({
    fields: FIELDS,
    required: REQUIRED,
    facts,
    rules: Array.isArray(rules)
      ? rules.map((condition, at) => ({
          rule_id: `r${at}`,
          condition,
          outcome: { ...outcome(`r${at}`), ...(at % 2 && { data: { at, list: [at] } }) },
        }))
      : { table: "rules.csv" },
    tables: { "rates.csv": rates, ...(!Array.isArray(rules) && { "rules.csv": rules }) },
  }));

const wrong = of(null, "1", 1.5, [], {}, [null], Infinity, undefined);
const nearly = (arbitrary) => mostly(arbitrary, wrong, 150);
const number = nearly(mostly(of(...NUMBERS), of(-0, 0.25, 4, 1e308), 5));
const text = nearly(of(...TEXTS));
const record = (members, requiredKeys) =>
  fc.record(members, { requiredKeys, noNullPrototype: true });
const shortList = (entry) => nearly(fc.array(entry, { maxLength: 3 }));

export const date = fc.oneof(
  { arbitrary: of(...DATES), weight: 20 },
  {
    arbitrary: filled(
      ["{date}", "{date}T{time}", "{date} {time}{zone}"],
      (name) =>
        ({
          date: filled(["{year}-{two}-{two}"], (part) =>
            part === "year"
              ? of("0004", "1900", "2000", "2026")
              : of("00", "01", "02", "02", "12", "13", "29", "30", "31"),
          ),
          time: of(
            "00:00",
            "23:59:59",
            "24:00",
            "12:60",
            "12:30:60",
            "01:02:03.4",
            "01:02:03,45678",
            "7:00",
          ),
          zone: of("Z", "+02:00", "-0930", "+05", "+24:00", "-01:60", " Z"),
        })[name],
    ),
    weight: 2,
  },
);

export const extendedInputs = record(
  {
    n: number,
    row: nearly(of(0, 1, 2, 3, 5, 9)),
    limit: number,
    s: text,
    package: text,
    day: date,
    tier: nearly(of(...FIELDS.tier.enum)),
    ok: nearly(fc.boolean()),
    flag: nearly(fc.boolean()),
    items: shortList(nearly(record({ price: number, tag: text, other: of(1) }, ["price"]))),
    tags: shortList(text),
    raw: shortList(mostly(of(1, 2, "a", null), of(Infinity), 20)),
    order: mostly(
      record({ total: number, to: mostly(record({ length: number }, []), wrong, 3) }, []),
      wrong,
      8,
    ),
    "x-y": text,
    first: of(100),
  },
  REQUIRED,
);

export const extendedCase = fc.record({
  sources: extendedRulebook.map(extendedSources),
  inputs: fc.array(mostly(extendedInputs, wrong), { minLength: 60, maxLength: 60 }),
});
