import { isNever, NEVER } from "../ir/logic.js";
import { camelCase, Namer, wordsOf } from "../ir/names.js";
import type { Condition } from "../ir/condition.js";
import type { RuleProgram, Search } from "../ir/program.js";
import { isCommandGuard, isForShellsOnly, needsSteps, withoutCommand } from "../policy/hardened.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import { describeRule } from "./describe-rule.js";
import { callCondition, connectionCondition } from "./match.js";
import { stepCondition } from "./step-match.js";

export function lowerRuleFiles(policy: RulePolicy): RuleProgram {
  const { sources, patternMode, caseInsensitivePaths, hardened } = policy;
  const hasSteps = needsSteps(policy);
  const namer = new Namer();
  const named = policy.rules.map((rule) => {
    const source = describeRule(rule);
    return { rule, source, name: namer.claim(nameFor(rule), source.join()) };
  });
  const search = (conditionOf: (rule: Rule) => Condition): Search =>
    named
      .filter(({ rule }) => rule.enabled)
      .map(({ rule, name, source }) => ({ result: name, source, condition: conditionOf(rule) }))
      .filter(({ condition }) => !isNever(condition));
  const guardsCommands = (rule: Rule) => hasSteps && isCommandGuard(rule);

  return {
    kind: "rules",
    sources,
    patternMode,
    caseInsensitivePaths,
    hardened,
    hasSteps,
    poolsScripts: policy.rules.some(({ match }) => !!match.argv && !isForShellsOnly(match)),
    results: named.map(({ name, rule }) => {
      const { action, reason, tags, source } = rule;
      return { name, action, reason, tags, source, guardsCommands: guardsCommands(rule) };
    }),
    searches: {
      call: search((rule) =>
        hasSteps ? stepCondition(rule, policy) : callCondition(rule.match, policy),
      ),
      doubt: search((rule) =>
        guardsCommands(rule) ? stepCondition(rule, policy, withoutCommand(rule.match)) : NEVER,
      ),
      connection: search(({ match }) => connectionCondition(match, policy)),
    },
  };
}

/** A short reason is its own name. A name starts with a letter, since numeric keys get reordered. */
function nameFor({ reason, action, match }: Rule): string {
  if (/^\p{L}.{0,59}$/u.test(reason)) return reason;
  const words = wordsOf(reason);
  if (/^[a-z]/.test(words[0] ?? "")) return camelCase(words);
  const subject = [...words, ...match.tools, ...(match.argv?.command ?? []), ...match.paths];
  return camelCase([action, ...wordsOf(subject.slice(0, 6).join(" "))]);
}
