import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, any, some } from "../ir/logic.js";
import type { Match, RulePolicy } from "../policy/rule-file.js";
import { coversTool } from "./match.js";

/** Guards see a step through its spelling, and allow rules see it as written. */
export interface View {
  isSeen: boolean;
  match: (fact: Fact, patterns: string[], testOf: (pattern: string) => Condition) => Condition;
}

export function viewsOf(match: Match, policy: RulePolicy): { seen: View; written: View } {
  const asWritten: View["match"] = (fact, patterns, testOf) =>
    some(fact, any(patterns.map(testOf)));
  const inPowerShell = some({ name: "tool" }, { kind: "equals", text: "pwsh" });

  // In PowerShell a step has each text in lower case too, which is enough for most patterns.
  const isPlain = (pattern: string) =>
    policy.patternMode === "glob" && !/[[?\P{ASCII}]/u.test(pattern);
  const caseless: View["match"] = (fact, patterns, testOf) =>
    asWritten(fact, patterns, (p) =>
      isPlain(p) ? testOf(p.toLowerCase()) : ignoringCase(testOf(p)),
    );
  const inAnyCase: View["match"] = (fact, patterns, testOf) => {
    if (match.tools.length === 1 && match.tools[0] === "pwsh" && patterns.every(isPlain))
      return caseless(fact, patterns, testOf);
    // As written counts too, since `[!a-z]` matches less when case is ignored.
    const cased = patterns.filter((pattern) => !isPlain(pattern) || /[A-Z]/.test(pattern));
    return any([
      asWritten(fact, patterns, testOf),
      all([inPowerShell, caseless(fact, cased, testOf)]),
    ]);
  };
  return {
    seen: { isSeen: true, match: coversTool(match, "pwsh", policy) ? inAnyCase : asWritten },
    written: { isSeen: false, match: asWritten },
  };
}

function ignoringCase(test: Condition): Condition {
  if (test.kind === "glob") return { ...test, ignoreCase: true };
  return test.kind === "regex" ? { ...test, flags: "iu" } : test;
}
