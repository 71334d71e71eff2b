import type { Program } from "../ir/program.js";
import type { Policy } from "../policy/policy.js";
import { lowerRuleFiles } from "./rule-files.js";
import { lowerRulebook } from "./rulebook.js";

export function lower(policy: Policy): Program {
  return policy.kind === "rules" ? lowerRuleFiles(policy) : lowerRulebook(policy);
}
