import type { Branch, IndexKey } from "../ir/program.js";
import { comment, identifier, joined, js, lines, propertyKey, type Code } from "./code.js";
import { emitCondition, type Scope } from "./condition.js";

/** How one index is built from the rules, and how a call is looked up in it. */
export interface IndexKind {
  build: (rules: Code) => Code;
  find: (index: Code) => Code;
}

export interface IndexedSearch {
  /** The start of the constants' names. */
  name: string;
  branches: Branch[];
  ruleType: Code;
  kinds: Record<string, IndexKind>;
  resultOf: (name: string) => Code;
}

/** A search as a table of rules, indexes over it, and the statements that fill `found`. */
export function emitRuleIndex(
  { name, branches, ruleType, kinds, resultOf }: IndexedSearch,
  scope: Scope,
): { declarations: Code[]; lookups: Code } {
  const rules = identifier(`${name}_RULES`);
  const rows = branches.map(({ source, result, keys = [], condition }) => {
    const test = emitCondition(condition, scope);
    return js`${comment(source)}\n{
decision: ${resultOf(result)}, keys: ${emitKeys(keys, scope)},
matches: (${test.words.has("facts") ? js`facts` : js``}) => ${test} },`;
  });

  const used = new Set(branches.flatMap(({ keys = [] }) => keys.map(kindOf)));
  const indexes = Object.entries(kinds)
    .filter(([kind]) => used.has(kind))
    .map(([kind, { build, find }]) => {
      const index = identifier(`${name}_BY_${kind.toUpperCase()}`);
      return {
        declaration: js`const ${index} = /* @__PURE__ */ ${build(rules)};`,
        lookup: find(index),
      };
    });
  const always = identifier(`${name}_UNINDEXED`);
  return {
    declarations: [
      js`const ${rules}: ${ruleType}[] = [\n${lines(rows)}\n];`,
      lines([
        js`const ${always} = /* @__PURE__ */ unindexed(${rules});`,
        ...indexes.map(({ declaration }) => declaration),
      ]),
    ],
    lookups: lines([js`const found = [${always}];`, ...indexes.map(({ lookup }) => lookup)]),
  };
}

/** `param.command` and `param.mode` are of one kind. */
function kindOf({ index }: IndexKey): string {
  return index.split(".", 1).join();
}

function emitKeys(keys: IndexKey[], { tables }: Scope): Code {
  const byIndex = new Map<string, Set<string>>();
  for (const { index, key } of keys) byIndex.set(index, (byIndex.get(index) ?? new Set()).add(key));
  const entries = [...byIndex].map(
    ([index, texts]) => js`${propertyKey(index)}: ${tables.list([...texts])}`,
  );
  return js`{ ${joined(entries, ", ")} }`;
}
