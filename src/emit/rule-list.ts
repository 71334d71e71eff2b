import type { Branch, RuleProgram } from "../ir/program.js";
import { indexesFor, keysByIndex } from "./call-indexes.js";
import {
  comment,
  identifier,
  joined,
  js,
  lines,
  paragraphs,
  propertyKey,
  type Code,
} from "./code.js";
import { emitCondition } from "./condition.js";
import { fieldsOf, writtenRules } from "./decisions.js";
import { scopeOf, type RuleCode } from "./straight-line.js";

const SEARCH_KINDS = ["call", "doubt", "connection"] as const;

/** A hardened policy of middle size: each rule is code under its source, and indexes find it. */
export function emitRuleList(program: RuleProgram): RuleCode {
  const scope = scopeOf(program);
  const lookups = SEARCH_KINDS.map(
    (kind) => new Map(program.searches[kind].map((each) => [each.result, each])),
  );
  const entries = writtenRules(program.results).map(([name, written]) => {
    const branches = lookups.map((lookup) => lookup.get(name));
    const tests = SEARCH_KINDS.flatMap((kind, at) => {
      const branch = branches[at];
      if (!branch) return [];
      const test = emitCondition(branch.condition, scope);
      const parameter = test.words.has("step") ? js`step` : js``;
      return js`${identifier(kind)}: {\nkeys: ${emitKeys(branch)}, test: (${parameter}) => ${test} }`;
    });
    const source = branches.find(Boolean)?.source ?? ["disabled, or never reached"];
    return js`${comment(source)}\n{\n${joined([...fieldsOf(written), ...tests], ", ")} },`;
  });

  const [call, doubt, connection] = SEARCH_KINDS.map((kind) => emitSearch(program, kind)) as [
    Search,
    Search,
    Search,
  ];
  return {
    searches: { call: call.body, doubt: doubt.body, connection: connection.body },
    data: js``,
    declarations: [
      js`const RULES: ListedRule<Step>[] = [\n${paragraphs(entries)}\n];`,
      ...scope.tables.declarations,
      call.indexes,
      doubt.indexes,
      connection.indexes,
    ],
  };
}

interface Search {
  body: Code;
  indexes: Code;
}

function emitSearch(program: RuleProgram, kind: (typeof SEARCH_KINDS)[number]): Search {
  const prefix = `${kind.toUpperCase()}_`;
  const [rules, unindexed] = [identifier(`${prefix}RULES`), identifier(`${prefix}UNINDEXED`)];
  const indexes = indexesFor(program, program.searches[kind], prefix);
  return {
    body: lines([
      js`const found = [${unindexed}];`,
      ...indexes.map(({ name, find }) => find(name)),
      js`return firstListedMatch(found, step) ?? PASSTHROUGH;`,
    ]),
    indexes: lines([
      js`const ${rules} = /* @__PURE__ */ rulesByFact(/* @__PURE__ */ rulesOfSearch(RULES, ${kind}));`,
      js`const ${unindexed} = /* @__PURE__ */ unindexed(${rules});`,
      ...indexes.map(({ name, build }) => js`const ${name} = /* @__PURE__ */ ${build(rules)};`),
    ]),
  };
}

function emitKeys(branch: Branch): Code {
  const members = Object.entries(keysByIndex(branch)).map(
    ([index, keys]) => js`${propertyKey(index)}: ${keys}`,
  );
  return js`{ ${joined(members, ", ")} }`;
}
