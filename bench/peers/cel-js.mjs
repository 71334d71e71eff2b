import { Environment } from "@marcbachmann/cel-js";
import { entryModule } from "./support/entry.mjs";
import {
  comparisons,
  connectives,
  firstMatch,
  fold,
  quote,
  regexOf,
} from "./support/translate.mjs";

export const name = "cel-js";
export const packageName = "@marcbachmann/cel-js";

export function load({ variables, expression }) {
  const environment = new Environment();
  // Declared types let it choose overloads once, not on each call.
  for (const [key, type] of Object.entries(variables)) environment.registerVariable(key, type);
  const evaluate = environment.parse(expression);
  return (facts) => Number(evaluate(facts));
}

export function build(task) {
  const method = (key) => (field, value) => `${field}.${key}(${quote(value)})`;
  const dialect = {
    ...connectives(),
    ...comparisons(),
    in: (field, values) => `${field} in ${quote(values)}`,
    contains: (field, value) => `${quote(value)} in ${field}`,
    prefix: method("startsWith"),
    suffix: method("endsWith"),
    substring: method("contains"),
    pieces: (field, pieces) => method("matches")(field, regexOf(pieces)),
  };
  const variables =
    task.kind === "rulebook"
      ? { cents: "double", fraud: "map<string, double>", holder: "map", marks: "list<string>" }
      : { tool: "string", command: "string", path: "string", host: "string" };
  const expression = firstMatch(task.conditions.map((condition) => fold(condition, dialect)));
  return { entry: entryModule(import.meta.url, task, { variables, expression }) };
}
