import type { PolicyModule, RulebookDecision, RuleDecision } from "../policy/module.js";
import type { Policy } from "../policy/policy.js";
import { hashOfRulebook } from "../policy/rulebook-hash.js";
import { recordByRulebook } from "./record.js";
import { interpretRuleFiles } from "./rule-files.js";
import { decideByRulebook } from "./rulebook.js";

/**
 * The specification in code: plain and slow. It shares no matching code with the IR or the
 * templates, since agreeing with them would otherwise prove nothing.
 */
export function interpretPolicy(policy: Policy): PolicyModule {
  if (policy.kind === "rules") return interpretRuleFiles(policy);
  return {
    id: policy.rulebook.rulebook_id,
    version: policy.rulebook.version,
    get hash() {
      return hashOfRulebook(policy.rulebook);
    },
    decide: (inputs: unknown) => decideByRulebook(policy.rulebook, inputs),
    record: (inputs) => recordByRulebook(policy.rulebook, inputs),
  };
}

/** `decide`, or `decideConnection`, for an input of any shape. */
export function deciderOf(
  policy: Policy,
  forConnections = false,
): (input: unknown) => RuleDecision | RulebookDecision {
  const module = interpretPolicy(policy);
  const decide =
    forConnections && "decideConnection" in module ? module.decideConnection : module.decide;
  return (input) => decide(input as never);
}
