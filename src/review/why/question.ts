// One use of a tool, put to the layers of the hooks that it would meet.
import type { Answer } from "../../../templates/hardened/decision.js";
import { decideUse, type ToolUse } from "../../../templates/hosts/hook.js";
import { judgeCall } from "../../interpreter/hardened/judge.js";
import type { StepOfCall } from "../../interpreter/hardened/step.js";
import { interpretRuleFiles } from "../../interpreter/rule-files.js";
import { needsSteps } from "../../policy/hardened.js";
import type { Call, RuleDecision } from "../../policy/module.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { LoadedRules } from "../suggest/suggest.js";

export interface Layer {
  name: string;
  loaded: LoadedRules;
  /** What its hook adds to a use: the folders, the machine and so on. */
  facts: Omit<Call, "tool" | "arguments">;
  approves: boolean;
  observes: boolean;
  /** Its files that are the user's to edit, as against those of a package or an outside folder. */
  ownFiles: string[];
  /** The command that compiles it. */
  compile: string;
}

export interface LayerAnswer extends Layer {
  decision: RuleDecision;
  /** None in exact mode. */
  steps: Answer<StepOfCall>[];
  hasUnseenFiles: boolean;
}

export function answerOf(layer: Layer, use: ToolUse, policy = layer.loaded.policy): LayerAnswer {
  const { decide } = interpretRuleFiles(policy);
  const { call, decision } = decideUse(use, (tool, values = use.arguments) => {
    const call = { ...layer.facts, tool, arguments: values };
    return { call, decision: decide(call) };
  });
  return { ...layer, decision, ...stepsOf(policy, call) };
}

function stepsOf(policy: RulePolicy, call: Call): Pick<LayerAnswer, "steps" | "hasUnseenFiles"> {
  if (!needsSteps(policy)) return { steps: [], hasUnseenFiles: false };
  const { answers, reading } = judgeCall(policy, policy.programs, call);
  return { steps: answers, hasUnseenFiles: reading.hasUnseenFiles };
}

export function isStop({ action }: { action: string }): boolean {
  return action === "deny" || action === "ask";
}

/** The steps that a guard stops or, with none, those that no rule allows. */
export function stepsInTheWay({ steps, decision }: LayerAnswer): Answer<StepOfCall>[] {
  return steps.filter(({ verdict }) =>
    isStop(decision) ? isStop(verdict) : verdict.action === "passthrough",
  );
}
