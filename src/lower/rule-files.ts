import { isNever } from "../ir/logic.js";
import { camelCase, Namer, wordsOf } from "../ir/names.js";
import type { Condition } from "../ir/condition.js";
import type { RuleProgram, Search } from "../ir/program.js";
import type { Match, Rule, RulePolicy } from "../policy/rule-file.js";
import { describeRule } from "./describe-rule.js";
import { callCondition, connectionCondition } from "./match.js";

export function lowerRuleFiles(policy: RulePolicy): RuleProgram {
  const namer = new Namer();
  const named = policy.rules.map((rule) => {
    const source = describeRule(rule);
    return { rule, source, name: namer.claim(nameFor(rule), source.join()) };
  });
  const search = (conditionOf: (match: Match) => Condition): Search =>
    named
      .filter(({ rule }) => rule.enabled)
      .map(({ rule, name, source }) => ({
        result: name,
        source,
        condition: conditionOf(rule.match),
      }))
      .filter(({ condition }) => !isNever(condition));

  return {
    kind: "rules",
    sources: policy.sources,
    patternMode: policy.patternMode,
    caseInsensitivePaths: policy.caseInsensitivePaths,
    results: named.map(({ name, rule: { action, reason, tags, source } }) => ({
      name,
      action,
      reason,
      tags,
      source,
    })),
    searches: {
      call: search((match) => callCondition(match, policy)),
      connection: search((match) => connectionCondition(match, policy)),
    },
  };
}

/** From the reason or, where that has no Latin letters to start with, from what the rule does. */
function nameFor({ reason, action, match }: Rule): string {
  const words = wordsOf(reason);
  if (/^[a-z]/.test(words[0] ?? "")) return camelCase(words);
  const subject = [...words, ...match.tools, ...(match.argv?.command ?? []), ...match.paths];
  return camelCase([action, ...wordsOf(subject.slice(0, 6).join(" "))]);
}
