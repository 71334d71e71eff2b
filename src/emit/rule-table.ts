import { isDeepStrictEqual } from "node:util";
import type { WrittenRule } from "../../templates/rules/decisions.js";
import type { WrittenTest } from "../../templates/tables/tests.js";
import { addTo } from "../../templates/values.js";
import type { Branch, IndexKey, RuleProgram } from "../ir/program.js";
import type { IndexKind } from "./call-indexes.js";
import { comment, identifier, js, jsonTemplate, lines, type Code } from "./code.js";
import type { Scope } from "./condition.js";
import { writtenRules } from "./decisions.js";
import { WrittenTests } from "./written-tests.js";

export interface RuleTable {
  /** The rows, already formatted: there can be too many for prettier. */
  data: Code;
  declarations: Code[];
  /** The statements that look `facts` up in the indexes and return the decision. */
  call: Code;
  connection: Code;
}

/**
 * A large policy as rows of JSON and indexes over them. As code, its rules would take several
 * times as long to load, and most would run too seldom for the engine to optimise them.
 */
export function emitRuleTable(
  program: RuleProgram,
  access: Scope["access"],
  kinds: Record<string, IndexKind>,
): RuleTable {
  const tests = new WrittenTests(access);
  const { call, connection } = program.searches;
  const [calls, connections] = [byResult(call), byResult(connection)];
  const rows = writtenRules(program.results).map(([name, written]) => {
    const [forCalls, forConnections] = [calls.get(name), connections.get(name)];
    const row = rowOf(written, entryOf(forCalls, tests), entryOf(forConnections, tests));
    const source = (forCalls ?? forConnections)?.source ?? ["disabled, or never reached"];
    return js`${comment(source, "  ")}\n  ${jsonTemplate(row)},`;
  });

  const indexesOf = (branches: Branch[]) => {
    const used = new Set(branches.flatMap(({ keys = [] }) => keys.map(kindOf)));
    return Object.entries(kinds)
      .filter(([kind]) => used.has(kind))
      .map(([kind, index]) => ({ ...index, name: identifier(`BY_${kind.toUpperCase()}`) }));
  };
  const search = (branches: Branch[], flag: Code) =>
    lines([
      js`const found = [UNINDEXED];`,
      ...indexesOf(branches).map(({ name, find }) => find(name)),
      js`return firstMatch(found, facts, TESTS${flag}) ?? PASSTHROUGH;`,
    ]);
  const indexes = indexesOf([...call, ...connection]).map(
    ({ name, build }) => js`const ${name} = /* @__PURE__ */ ${build(js`RULES`)};`,
  );
  return {
    data: js`const ROWS = [\n${lines(rows)}\n];`,
    declarations: [
      js`const TESTS: TestBuilders = ${tests.builders()};`,
      lines([
        js`const RULES = /* @__PURE__ */ rulesByFact(/* @__PURE__ */ ruleTable(ROWS));`,
        js`const UNINDEXED = /* @__PURE__ */ unindexed(RULES);`,
        ...indexes,
      ]),
    ],
    call: search(call, js``),
    connection: search(connection, js`, true`),
  };
}

const byResult = (branches: Branch[]) => new Map(branches.map((branch) => [branch.result, branch]));

/** `param.path` and `param.mode` are of one kind. */
const kindOf = ({ index }: IndexKey) => index.split(".", 1).join();

interface Entry {
  keys?: Record<string, string[]>;
  test?: WrittenTest;
}

function entryOf(branch: Branch | undefined, tests: WrittenTests): Entry {
  if (!branch) return {};
  const byIndex = new Map<string, string[]>();
  for (const { index, key } of branch.keys ?? []) addTo(byIndex, index, key);
  return {
    keys: Object.fromEntries([...byIndex].map(([index, texts]) => [index, [...new Set(texts)]])),
    test: tests.write(branch.condition),
  };
}

/** `templates/tables/rule-table.ts` reads this, and needs something before `action`. */
function rowOf({ source, ...decision }: WrittenRule, call: Entry, connection: Entry): object {
  const isShared = (key: keyof Entry) => isDeepStrictEqual(call[key], connection[key]);
  return {
    keys: call.keys ?? null,
    ...(connection.keys && !isShared("keys") && { connectionKeys: connection.keys }),
    ...(source !== undefined && { source }),
    ...decision,
    ...(call.test && !isDeepStrictEqual(call.test, ["all"]) && { if: call.test }),
    ...(connection.test && { connectionIf: isShared("test") || connection.test }),
  };
}
