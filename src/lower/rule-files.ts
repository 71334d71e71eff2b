import { isNever, NEVER } from "../ir/logic.js";
import { camelCase, Namer, wordsOf } from "../ir/names.js";
import type { Condition } from "../ir/condition.js";
import type { RuleProgram, Search } from "../ir/program.js";
import { isCommandRule, needsSteps } from "../policy/hardened.js";
import { programsFor } from "../policy/programs.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import { describeRule } from "./describe-rule.js";
import { doubtCondition, stepCondition } from "./hardened/step.js";
import { callCondition, connectionCondition } from "./match.js";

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

  return {
    kind: "rules",
    sources,
    patternMode,
    caseInsensitivePaths,
    hardened,
    hasSteps,
    programs: hasSteps ? programsFor(policy) : {},
    results: named.map(({ name, rule }) => {
      const { action, reason, tags, source, match } = rule;
      const namesCommands = hasSteps && isCommandRule(match);
      const namesPaths = hasSteps && match.paths.length > 0;
      return { name, action, reason, tags, source, namesCommands, namesPaths };
    }),
    searches: {
      call: search((rule) =>
        hasSteps ? stepCondition(rule, policy) : callCondition(rule.match, policy),
      ),
      doubt: search((rule) => (hasSteps ? doubtCondition(rule, policy) : NEVER)),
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
