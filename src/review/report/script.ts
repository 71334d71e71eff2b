import type { WordedCondition, WordedRule } from "../../../templates/report/reasons.js";
import { jsonText } from "../../diagnostics/wording.js";
import { js, type Code } from "../../emit/code.js";
import type { Script } from "../../emit/module-code.js";
import { inTriedOrder } from "../../interpreter/rulebook.js";
import { needsSteps } from "../../policy/hardened.js";
import type { Policy } from "../../policy/policy.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { Rulebook, RulebookCondition } from "../../policy/rulebook.js";
import { joinOf, testWords } from "./conditions.js";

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
  const rules = inTriedOrder(rulebook).map(({ rule_id, condition }): WordedRule => ({
    id: rule_id,
    condition: worded(condition),
  }));
  return js`{
const rules = ${parsed(rules)};
globalThis.answerTo = (text) => answerOfRulebook(text, decide, rules);
}`;
}

function worded(condition: RulebookCondition): WordedCondition {
  if ("expression" in condition) return { join: "all", of: [] };
  if (!("field" in condition)) {
    const [join, children] = joinOf(condition);
    return { join, of: children.map(worded) };
  }
  const { field, operator, value } = condition;
  return {
    leaf: value === undefined ? [field, operator] : [field, operator, value],
    test: testWords(condition),
  };
}

const parsed = (data: unknown) => js`JSON.parse(${jsonText(data)})`;
