import type { PageRulebook, PageTable } from "../../../templates/report/extended-answer.js";
import { jsonText } from "../../diagnostics/wording.js";
import { js, type Code } from "../../emit/code.js";
import { depthOf } from "../../emit/extended/validators.js";
import type { Script } from "../../emit/module-code.js";
import type { Extension } from "../../policy/extended.js";
import { needsSteps } from "../../policy/hardened.js";
import type { Policy } from "../../policy/policy.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { Rulebook } from "../../policy/rulebook.js";
import type { Table } from "../../policy/table.js";
import { emitTests, wordedRules } from "./worded.js";

/** The lines that give the page `answerTo(text, shell)`, on top of the policy's module. */
export function pageScript(policy: Policy): Script {
  const end = policy.kind === "rules" ? ruleFileLines(policy) : rulebookLines(policy.rulebook);
  return { start: js``, end };
}

function ruleFileLines(policy: RulePolicy): Code {
  const answer = js`answerOfRules(text, shell, { call: decide, connection: decideConnection })`;
  if (!needsSteps(policy)) return js`globalThis.answerTo = (text, shell) => ${answer};`;
  // The module's own table may leave out the effects that no rule asks about.
  return js`{
const rules = { programs: ${parsed(policy.programs)}, ignoresPathCase: ${policy.caseInsensitivePaths},
firstYes, firstMaybe };
globalThis.answerTo = (text, shell) => withJudgedCommands(${answer}, rules);
}`;
}

function rulebookLines(rulebook: Rulebook): Code {
  if (rulebook.extension) return extendedLines(rulebook, rulebook.extension);
  return js`{
const rules = ${parsed(wordedRules(rulebook).rules)};
globalThis.answerTo = (text) => answerOfRulebook(text, decide, rules);
}`;
}

function extendedLines(rulebook: Rulebook, extension: Extension): Code {
  const { inputs, facts, table } = extension;
  const ids = rulebook.rules.map(({ rule_id }) => rule_id);
  const { rules, tests } = table
    ? { rules: { ...pageTable(table), ids }, tests: [] }
    : wordedRules(rulebook);
  const page: PageRulebook = {
    schema: rulebook.input_schema ?? {},
    depth: depthOf(inputs),
    facts: facts.map((fact) => ({
      name: fact.name,
      ...("table" in fact && { table: pageTable(fact.table) }),
    })),
    rules,
  };
  return js`{
const rulebook = ${parsed(page)};
const expressions = ${emitTests(tests, extension)};
globalThis.answerTo = (text) => answerOfExtended(text, decide, rulebook, expressions);
}`;
}

function pageTable({ columns, rows }: Table): PageTable {
  return { fields: columns.map(({ name }) => name), rows: rows.map(({ cells }) => cells) };
}

const parsed = (data: unknown) => js`JSON.parse(${jsonText(data)})`;
