import { LogicEngine } from "json-logic-engine";
import { entryModule } from "./support/entry.mjs";
import { fold, regexOf } from "./support/translate.mjs";

export const name = "json-logic-engine";
export const packageName = name;

export function load(logic) {
  const engine = new LogicEngine();
  const regexes = {};
  // JsonLogic has no text matching beyond `in`, so these are added.
  const methods = {
    prefix: ([text, start]) => text.startsWith(start),
    suffix: ([text, end]) => text.endsWith(end),
    regex: ([text, source]) => (regexes[source] ??= new RegExp(source)).test(text),
  };
  for (const [key, method] of Object.entries(methods))
    engine.addMethod(key, method, { deterministic: true });
  return engine.build(logic);
}

export function build(task) {
  const binary = (key) => (field, value) => ({ [key]: [{ var: field }, value] });
  const within = (field, value) => ({ in: [value, { var: field }] });
  const dialect = {
    all: (and) => ({ and }),
    any: (or) => ({ or }),
    not: (part) => ({ "!": [part] }),
    eq: binary("==="),
    gt: binary(">"),
    gte: binary(">="),
    lt: binary("<"),
    lte: binary("<="),
    in: binary("in"),
    contains: within,
    substring: within,
    prefix: binary("prefix"),
    suffix: binary("suffix"),
    pieces: (field, pieces) => binary("regex")(field, regexOf(pieces)),
  };
  const branches = task.conditions.flatMap((condition, index) => [fold(condition, dialect), index]);
  return {
    entry: entryModule(import.meta.url, task, { if: [...branches, task.conditions.length] }),
  };
}
