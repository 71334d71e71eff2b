import { isDeepStrictEqual } from "node:util";
import type { WrittenRule } from "../../templates/rules/decisions.js";
import type { WrittenTest } from "../../templates/tables/tests.js";
import type { Branch, RuleProgram } from "../ir/program.js";
import { indexesFor, keysByIndex } from "./call-indexes.js";
import { comment, js, jsonTemplate, lines } from "./code.js";
import { writtenRules } from "./decisions.js";
import { scopeOf, type RuleCode } from "./straight-line.js";
import { WrittenTests } from "./written-tests.js";

/**
 * A large policy as rows of JSON and indexes over them. As code, its rules would take several
 * times as long to load, and most would run too seldom for the engine to optimise them.
 */
export function emitRuleTable(program: RuleProgram): RuleCode {
  const scope = scopeOf(program);
  const tests = new WrittenTests(scope);
  const { call, doubt, connection } = program.searches;
  const lookups = [call, doubt, connection].map(byResult);
  const rows = writtenRules(program.results).map(([name, written]) => {
    const branches = lookups.map((lookup) => lookup.get(name));
    const row = rowOf(
      written,
      branches.map((branch) => entryOf(branch, tests)),
    );
    const source = branches.find(Boolean)?.source ?? ["disabled, or never reached"];
    return js`${comment(source, "  ")}\n  ${jsonTemplate(row)},`;
  });

  const indexesOf = (branches: Branch[]) => indexesFor(program, branches, "");
  const search = (kind: keyof RuleProgram["searches"]) =>
    lines([
      js`const found = [UNINDEXED];`,
      ...indexesOf(program.searches[kind]).map(({ name, find }) => find(name)),
      js`return firstMatch(found, ${scope.root}, TESTS, ${kind}) ?? PASSTHROUGH;`,
    ]);
  const indexes = indexesOf([...call, ...doubt, ...connection]).map(
    ({ name, build }) => js`const ${name} = /* @__PURE__ */ ${build(js`RULES`)};`,
  );
  return {
    searches: { call: search("call"), doubt: search("doubt"), connection: search("connection") },
    data: js`const ROWS = [\n${lines(rows)}\n];`,
    declarations: [
      js`const TESTS = /* @__PURE__ */ testMaker(${tests.builders()});`,
      lines([
        js`const RULES = /* @__PURE__ */ rulesByFact(/* @__PURE__ */ ruleTable(ROWS));`,
        js`const UNINDEXED = /* @__PURE__ */ unindexed(RULES);`,
        ...indexes,
      ]),
    ],
  };
}

const byResult = (branches: Branch[]) => new Map(branches.map((branch) => [branch.result, branch]));

interface Entry {
  keys?: Record<string, string[]>;
  test?: WrittenTest;
}

function entryOf(branch: Branch | undefined, tests: WrittenTests): Entry {
  if (!branch) return {};
  return { keys: keysByIndex(branch), test: tests.write(branch.condition) };
}

/** `templates/tables/rule-table.ts` reads this, and needs something before `action`. */
function rowOf({ source, ...decision }: WrittenRule, entries: Entry[]): object {
  const [call = {}, doubt = {}, connection = {}] = entries;
  const isShared = (key: keyof Entry) => isDeepStrictEqual(call[key], connection[key]);
  return {
    keys: call.keys ?? null,
    ...(connection.keys && !isShared("keys") && { connectionKeys: connection.keys }),
    ...(doubt.keys && { doubtKeys: doubt.keys }),
    ...(source !== undefined && { source }),
    ...decision,
    ...(call.test && !isDeepStrictEqual(call.test, ["all"]) && { if: call.test }),
    ...(doubt.test && { doubtIf: doubt.test }),
    ...(connection.test && { connectionIf: isShared("test") || connection.test }),
  };
}
