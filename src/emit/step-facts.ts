import type { Fact, StepFact } from "../ir/fact.js";
import { accessCallFact } from "./call-facts.js";
import { js, type Code } from "./code.js";
import type { FactAccess } from "./condition.js";

const paths = (list: Code): FactAccess => ({ list, item: js`path` });

const ACCESS: Record<StepFact["name"] | "targets", (key: Code) => FactAccess> = {
  role: () => ({ value: js`step.role` }),
  kind: () => ({ value: js`commandKindOf(step)` }),
  targets: () => ({ list: js`step.targets`, item: js`target` }),
  writtenNames: () => ({ list: js`step.names`, item: js`word` }),
  writtenTokens: () => ({ list: js`step.tokens`, item: js`token` }),
  writtenParam: (key) => ({ list: js`writtenParamOf(step, ${key})`, item: js`text` }),
  seenNames: () => ({ list: js`step.seenNames`, item: js`word` }),
  seenTokens: () => ({ list: js`step.seenTokens`, item: js`token` }),
  seenParam: (key) => ({ list: js`seenParamOf(step, ${key})`, item: js`text` }),
  flags: () => ({ list: js`flagsOf(step)`, item: js`letters` }),
  scripts: (key) => ({ list: js`scriptsOf(step, ${key})`, item: js`text` }),
  stretches: (key) => ({ list: js`stretchesOf(step, ${key})`, item: js`text`, isShared: true }),
  signatures: () => ({ list: js`signaturesOf(step)`, item: js`programs`, isShared: true }),
  ownPipeline: () => ({ list: js`ownPipelineOf(step)`, item: js`pipeline`, isShared: true }),
  seenPaths: () => paths(js`seenPathsOf(step)`),
  operands: () => paths(js`operandsOf(step)`),
  seenAbsolutePaths: () => paths(js`seenAbsolutePathsOf(step)`),
  insidePaths: () => paths(js`insidePathsOf(step)`),
  outsidePaths: () => paths(js`outsidePathsOf(step)`),
  absolutePaths: () => paths(js`absolutePathsOf(step)`),
};

/** How a hardened module reads each fact of a step. */
export function accessStepFact(fact: Fact, subject: Code, key?: Code): FactAccess {
  if (!(fact.name in ACCESS)) return accessCallFact(fact, subject, key);
  return ACCESS[fact.name as keyof typeof ACCESS](key ?? js`${"key" in fact ? fact.key : ""}`);
}
