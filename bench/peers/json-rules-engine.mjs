import { Engine } from "json-rules-engine";
import { entryModule } from "./support/entry.mjs";
import { fold, regexOf } from "./support/translate.mjs";

export const name = "json-rules-engine";
export const packageName = name;
export const awaited = true;

export function load(rules) {
  // A plain lookup is far cheaper than the default, JSONPath.
  const engine = new Engine(rules, { pathResolver: (value, key) => value[key] });
  const regexes = {};
  engine.addOperator("prefix", (text, start) => text.startsWith(start));
  engine.addOperator("suffix", (text, end) => text.endsWith(end));
  engine.addOperator("substring", (text, part) => text.includes(part));
  engine.addOperator("regex", (text, source) =>
    (regexes[source] ??= new RegExp(source)).test(text),
  );
  // Each rule has its own priority, so stopping at a success skips the rest.
  engine.on("success", () => engine.stop());
  return async (facts) => (await engine.run(facts)).events[0]?.params.index ?? rules.length;
}

export function build(task) {
  const test = (operator) => (field, value) => {
    const [fact, path] = field.split(".");
    return { fact, path, operator, value };
  };
  const dialect = {
    all: (all) => ({ all }),
    any: (any) => ({ any }),
    not: (not) => ({ not }),
    eq: test("equal"),
    gt: test("greaterThan"),
    gte: test("greaterThanInclusive"),
    lt: test("lessThan"),
    lte: test("lessThanInclusive"),
    in: test("in"),
    contains: test("contains"),
    prefix: test("prefix"),
    suffix: test("suffix"),
    substring: test("substring"),
    pieces: (field, pieces) => test("regex")(field, regexOf(pieces)),
  };
  const rules = task.conditions.map((condition, index) => ({
    // A rule's root cannot be a bare test.
    conditions: fold(condition.field ? { all: [condition] } : condition, dialect),
    priority: task.conditions.length - index,
    event: { type: "match", params: { index } },
  }));
  return { entry: entryModule(import.meta.url, task, rules, { awaited }) };
}
