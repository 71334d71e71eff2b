import { isDeepStrictEqual } from "node:util";
import type { Row } from "../../templates/tables/rule-table.js";
import type { Branch, RuleProgram } from "../ir/program.js";
import { indexesFor, keysByIndex } from "./call-indexes.js";
import { comment, js, lines, preformatted, ts } from "./code.js";
import { listedRules, type ListedRule } from "./decisions.js";
import { layOutLiteral } from "./literal-layout.js";
import { factReaderOf, type RuleCode, type SearchKind } from "./rule-code.js";
import { WrittenTests } from "./written-tests.js";

/** A very large policy as rows of data, and indexes over them. */
export function emitRuleTable(program: RuleProgram): RuleCode {
  const reader = factReaderOf(program);
  const tests = new WrittenTests(reader);
  const rows = listedRules(program).map(
    (rule) =>
      `${comment(rule.comment, "  ").text}\n  ${layOutLiteral(rowOf(rule, tests), "  ")},\n`,
  );
  const list = `[\n${rows.join("")}];\n`;

  const indexesOf = (branches: Branch[]) => indexesFor(program, branches, "");
  const search = (kind: SearchKind) =>
    lines([
      js`const found = [UNINDEXED];`,
      ...indexesOf(program.searches[kind]).map(({ name, find }) => find(name)),
      js`return firstMatch(found, ${reader.root}, TESTS, ${kind}${program.hasSteps ? js`, isTriedOn` : js``}) ?? PASSTHROUGH;`,
    ]);
  const indexes = indexesOf(Object.values(program.searches).flat()).map(
    ({ name, build }) => js`const ${name} = /* @__PURE__ */ ${build(js`RULES`)};`,
  );
  const declarations = [
    ...tests.makers(),
    lines([
      js`const RULES = /* @__PURE__ */ rulesByFact(/* @__PURE__ */ ruleTable${ts`<${reader.type}>`}(ROWS));`,
      js`const UNINDEXED = /* @__PURE__ */ unindexed(RULES);`,
      ...indexes,
    ]),
  ];
  return {
    searches: { call: search("call"), maybe: search("maybe"), connection: search("connection") },
    rows: preformatted(`const ROWS: Rows = ${list}`, `const ROWS = ${list}`, js`Rows`),
    declarations: [],
    packs: [],
    indexes: declarations,
    loading: declarations,
  };
}

function rowOf(rule: ListedRule, tests: WrittenTests): Row {
  const entryOf = (branch: Branch | undefined) =>
    branch && { keys: keysByIndex(branch), test: tests.write(branch.condition) };
  const [call, maybe, connection] = [rule.call, rule.maybe, rule.connection].map(entryOf);
  const isShared = (key: "keys" | "test") => isDeepStrictEqual(call?.[key], connection?.[key]);
  return {
    ...rule.written,
    ...(call && !isDeepStrictEqual(call.test, ["all"]) && { if: call.test }),
    ...(call && { keys: call.keys }),
    ...(maybe && { mightMatchIf: maybe.test, mightMatchKeys: maybe.keys }),
    ...(connection && { connectionIf: isShared("test") || connection.test }),
    ...(connection && !isShared("keys") && { connectionKeys: connection.keys }),
  };
}
