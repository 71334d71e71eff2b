import { newEnforcer, newModelFromString } from "casbin";
import { entryModule } from "./support/entry.mjs";
import {
  comparisons,
  connectives,
  firstMatch,
  fold,
  quote,
  regexOf,
} from "./support/translate.mjs";

export const name = "casbin";
export const packageName = name;

export async function load({ expression, patterns }) {
  const model = newModelFromString(`
    [request_definition]
    r = facts
    [policy_definition]
    p = unused
    [policy_effect]
    e = some(where (p.eft == allow))
    [matchers]
    m = report(${expression})
  `);
  const enforcer = await newEnforcer(model);
  // Its own regexMatch compiles on each call, and a matcher cannot hold a `|`, even in quotes.
  const regexes = patterns.map((source) => new RegExp(source));
  await enforcer.addFunction("matches", (text, index) => regexes[index].test(text));
  // A matcher can only say yes or no, so a function carries the rule's number out. With a policy
  // row for each rule, casbin would set up and run the matcher once per row.
  let matched;
  await enforcer.addFunction("report", (index) => {
    matched = index;
    return true;
  });
  return (facts) => {
    enforcer.enforceSync(facts);
    return matched;
  };
}

export function build(task) {
  const read = (field) => `r.facts.${field}`;
  const method = (key) => (field, value) => `${read(field)}.${key}(${quote(value)})`;
  const patterns = [];
  const dialect = {
    ...connectives(),
    ...comparisons(read),
    in: (field, values) => dialect.any(values.map((value) => dialect.eq(field, value))),
    contains: method("includes"),
    prefix: method("startsWith"),
    suffix: method("endsWith"),
    substring: method("includes"),
    pieces: (field, pieces) => `matches(${read(field)}, ${patterns.push(regexOf(pieces)) - 1})`,
  };
  const expression = firstMatch(task.conditions.map((condition) => fold(condition, dialect)));
  return { entry: entryModule(import.meta.url, task, { expression, patterns }) };
}
