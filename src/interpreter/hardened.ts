import { PAST_LIMIT, withStep } from "../../templates/hardened/judge.js";
import { poolAsExact, splitCall } from "../../templates/hardened/split.js";
import type { Step } from "../../templates/hardened/whole.js";
import type { Verdict } from "../../templates/rules/api.js";
import { isCommandGuard, isGuard, withoutCommand } from "../policy/hardened.js";
import type { RuleDecision } from "../policy/module.js";
import type { RulePolicy } from "../policy/rule-file.js";
import { firstMatch } from "./first-match.js";
import { stepDimensions } from "./step-match.js";

const BY_SEVERITY = ["deny", "ask", "passthrough", "allow"];

export interface JudgedStep {
  step: Step;
  verdict: Verdict;
}

/** How a call is split into steps is the one thing that the interpreter takes from the templates. */
export function judgeCall(
  policy: RulePolicy,
  call: unknown,
): { decision: RuleDecision; steps: JudgedStep[] } {
  const whole = splitCall(call, policy.caseInsensitivePaths, poolAsExact);
  const steps = whole.steps.flatMap((step) =>
    judgeStep(policy, step).map((verdict) => ({ step, verdict })),
  );
  const [worst] = steps.toSorted(
    ({ verdict: a }, { verdict: b }) =>
      BY_SEVERITY.indexOf(a.action) - BY_SEVERITY.indexOf(b.action) ||
      (a.ruleIndex ?? 0) - (b.ruleIndex ?? 0),
  );
  const isPastLimit = !worst || (whole.isPastLimit && worst.verdict.action !== "deny");
  return { decision: isPastLimit ? PAST_LIMIT : withStep(worst.verdict, worst.step), steps };
}

/** The step's verdict, or none if the step does not count. */
function judgeStep(policy: RulePolicy, step: Step): Verdict[] {
  const verdict = firstMatch(policy, (rule) => stepDimensions(rule, rule.match, step, policy));
  const winner = policy.rules[verdict.ruleIndex ?? -1];
  if (winner && isGuard(winner)) {
    return !step.isTransparent || isCommandGuard(winner) ? [verdict] : [];
  }
  if (step.isTransparent) return [];
  if (step.kind !== "opaque") return [verdict];

  const passed = { ...policy, rules: policy.rules.slice(0, verdict.ruleIndex ?? Infinity) };
  const guard = firstMatch(passed, (rule) => [
    ["command guard", () => isCommandGuard(rule)],
    ...stepDimensions(rule, withoutCommand(rule.match), step, policy),
  ]);
  return [guard.ruleIndex === null ? verdict : { ...guard, action: "ask" }];
}
