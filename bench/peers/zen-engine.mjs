import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import zen from "@gorules/zen-engine";
import { entryModule } from "./support/entry.mjs";
import {
  comparisons,
  connectives,
  firstMatch,
  fold,
  quote,
  regexOf,
} from "./support/translate.mjs";

export const name = "zen-engine";
export const packageName = "@gorules/zen-engine";

// This parses on each call, yet beats a prepared decision graph, which can only be awaited.
export const load = (expression) => (facts) => zen.evaluateExpressionSync(expression, facts);

/** The addon that the package chose for this platform. It also looks for it beside itself. */
export function nativeParts() {
  const loaded = Object.keys(createRequire(import.meta.url).cache);
  const file = loaded.find((path) => /zen-engine\.[^/\\]*\.node$/.test(path));
  return {
    assets: { [basename(file)]: readFileSync(file) },
    external: ["*.node", "*.wasi.cjs", "@gorules/zen-engine-*"],
  };
}

export function build(task) {
  const call = (key) => (field, value) => `${key}(${field}, ${quote(value)})`;
  const dialect = {
    ...connectives("and", "or", "not "),
    ...comparisons(),
    in: (field, values) => `${field} in ${quote(values)}`,
    contains: call("contains"),
    prefix: call("startsWith"),
    suffix: call("endsWith"),
    substring: call("contains"),
    // The regex is compiled on each call, so plain searches rule out most texts first.
    pieces: (field, pieces) =>
      dialect.all([
        ...pieces.filter(Boolean).map((piece) => dialect.substring(field, piece)),
        call("matches")(field, regexOf(pieces)),
      ]),
  };
  const expression = firstMatch(task.conditions.map((condition) => fold(condition, dialect)));
  return { entry: entryModule(import.meta.url, task, expression), ...nativeParts() };
}
