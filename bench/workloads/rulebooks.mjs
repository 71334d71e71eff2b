// Rulebooks that decide insurance claims.
import { repeat } from "./random.mjs";

const PLANS = ["basic", "plus", "family", "premier"];
const REGIONS = ["AT", "BE", "CH", "DK", "ES", "FI", "IE", "IT", "NL", "NO", "PL", "PT"];
const MARKS = ["repeat", "urgent", "no_receipt", "abroad", "appeal"];
const VERDICTS = { yes: "PAY", no: "REFUSE", review: "REFER" };

const test = (field, operator, value) => ({ field, operator, value });

const outcome = (id, decision) => ({
  decision,
  verdict: VERDICTS[decision],
  action: `${VERDICTS[decision].toLowerCase()}_claim`,
  reason_code: id.toUpperCase(),
});

const rule = (id, priority, decision, condition) => ({
  rule_id: id,
  priority,
  condition,
  outcome: outcome(id, decision),
});

function rulebook(random, rules) {
  const document = {
    schema_version: "rulebook_v1",
    rulebook_id: "claims",
    version: "1",
    input_schema: {
      required: ["cents", "holder.plan"],
      properties: { cents: { type: "integer" }, "holder.plan": { type: "string" } },
    },
    rules,
    default_outcome: outcome("unlisted", "review"),
  };
  const input = () => ({
    cents: random.between(100, 500_000),
    code: `c-${random.between(0, 399)}`,
    fraud: { score: random.between(0, 99) },
    holder: {
      plan: random.from(PLANS),
      region: random.from(REGIONS),
      months: random.between(0, 120),
    },
    marks: repeat(random.between(0, 2), () => random.from(MARKS)),
  });
  return { text: JSON.stringify(document, null, 2), input };
}

/** The same rules for every seed, so that peers/hand-written.mjs can restate them. */
export function smallRulebook(random) {
  const cents = (operator, value) => test("cents", operator, value);
  const score = (operator, value) => test("fraud.score", operator, value);
  const months = (operator, value) => test("holder.months", operator, value);
  const plan = (value) => test("holder.plan", "eq", value);
  const region = (...values) => test("holder.region", "in", values);
  const marked = (value) => test("marks", "contains", value);
  return rulebook(random, [
    rule("fraud", 80, "no", { all: [score("gte", 95), cents("gt", 20_000)] }),
    rule("too_new", 70, "no", { all: [months("lt", 6), plan("basic"), cents("gt", 50_000)] }),
    rule("uncovered", 60, "no", { all: [marked("abroad"), region("CH", "NO"), plan("basic")] }),
    rule("large", 50, "review", { all: [cents("gte", 450_000), { not: plan("premier") }] }),
    rule("doubtful", 40, "review", {
      all: [score("gt", 70), { any: [marked("repeat"), marked("no_receipt")] }],
    }),
    rule("loyal", 30, "yes", { all: [plan("premier"), months("gte", 60), score("lt", 50)] }),
    rule("nordic", 20, "yes", { all: [region("DK", "FI", "NO"), cents("lte", 150_000)] }),
    rule("small", 10, "yes", { all: [cents("lte", 60_000), score("lte", 60)] }),
  ]);
}

/** 100 rules and 255 conditions, one short of the format's limit. */
export function largeRulebook(random) {
  const narrow = () =>
    random.oneOf(
      test("cents", "gt", random.between(450_000, 499_000)),
      test("fraud.score", "gte", random.between(92, 99)),
      test("holder.months", "lte", random.between(0, 8)),
    );
  const holder = () =>
    random.oneOf(
      test("holder.plan", "eq", random.from(PLANS)),
      test("holder.region", "in", [random.from(REGIONS), random.from(REGIONS)]),
    );
  const mark = () => test("marks", "contains", random.from(MARKS));
  const conditions = [
    ...repeat(45, () => ({
      all: random.oneOf([narrow(), holder(), mark()], [holder(), mark(), narrow()]),
    })),
    ...repeat(10, () => ({ all: [holder(), narrow()] })),
    ...repeat(45, (index) => test("code", "eq", `c-${index * 8}`)),
  ];
  const rules = conditions.map((condition, index) =>
    rule(`clause_${index}`, random.between(0, 40), random.oneOf("yes", "no", "review"), condition),
  );
  return rulebook(random, rules);
}
