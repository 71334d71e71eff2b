import type { Fact, StepFact } from "../ir/fact.js";
import { isCommandKey } from "../policy/hardened.js";
import { accessCallFact } from "./call-facts.js";
import { js, type Code } from "./code.js";
import type { FactAccess } from "./condition.js";

const paths = (list: Code): FactAccess => ({ list, item: js`path` });
const shared = (list: Code, item: Code): FactAccess => ({ list, item, isShared: true });

const ACCESS: Record<StepFact["name"] | "targets", (step: Code, key: Code) => FactAccess> = {
  command: () => ({ isOfCommand: true }),
  exception: () => ({ isOfCommand: false }),
  sort: (step) => ({ value: js`${step}.sort` }),
  role: (step) => ({ value: js`roleOf(${step})` }),
  access: (step) => ({ value: js`accessOf(${step})` }),
  effect: (step) => ({ value: js`effectOf(${step})` }),
  kind: (step) => ({ value: js`commandKindOf(${step})` }),
  breadth: (step) => ({ value: js`breadthOf(${step})` }),
  caselessPaths: (step) => ({ value: js`caselessPathsOf(${step})` }),
  targets: (step) => ({ list: js`${step}.targets`, item: js`target` }),
  mustNames: (step) => ({ list: js`mustNamesOf(${step})`, item: js`word` }),
  mustSubcommands: (step) => ({ list: js`mustSubcommandsOf(${step})`, item: js`words` }),
  mustTokens: (step) => ({ list: js`mustTokensOf(${step})`, item: js`token` }),
  mustParam: (step, key) => ({ list: js`mustParamOf(${step}, ${key})`, item: js`text` }),
  mayNames: (step) => ({ list: js`mayNamesOf(${step})`, item: js`word` }),
  maySubcommands: (step) => ({ list: js`maySubcommandsOf(${step})`, item: js`words` }),
  mayTokens: (step) => ({ list: js`mayTokensOf(${step})`, item: js`token` }),
  mayOptions: (step) => ({ list: js`mayOptionsOf(${step})`, item: js`token` }),
  mayParam: (step, key) => ({ list: js`mayParamOf(${step}, ${key})`, item: js`text` }),
  scripts: (step, key) => ({ list: js`scriptsOf(${step}, ${key})`, item: js`text` }),
  pipelineTexts: (step, key) => shared(js`pipelineTextsOf(${step}, ${key})`, js`text`),
  signatures: (step) => shared(js`signaturesOf(${step})`, js`programs`),
  ownPipeline: (step) => shared(js`ownPipelineOf(${step})`, js`pipeline`),
  contextValues: (step, key) => ({ list: js`contextValuesOf(${step}, ${key})`, item: js`value` }),
  contextState: (step, key) => ({ value: js`contextStateOf(${step}, ${key})` }),
  mayPaths: (step, key) => paths(js`mayPathsOf(${step}, ${key})`),
  mayAbsolutePaths: (step, key) => paths(js`mayAbsolutePathsOf(${step}, ${key})`),
  insidePaths: (step, key) => paths(js`insidePathsOf(${step}, ${key})`),
  outsidePaths: (step, key) => paths(js`outsidePathsOf(${step}, ${key})`),
  absolutePaths: (step, key) => paths(js`absolutePathsOf(${step}, ${key})`),
};

/** How a hardened module reads each fact of a step. */
export function accessStepFact(fact: Fact, subject: Code, key?: Code): FactAccess {
  if (!(fact.name in ACCESS)) return accessCallFact(fact, subject, key);
  const access = ACCESS[fact.name as keyof typeof ACCESS];
  const read = access(subject, key ?? js`${"key" in fact ? fact.key : ""}`);
  const isPlainArgument =
    (fact.name === "mayParam" || fact.name === "mustParam") && !isCommandKey(fact.key);
  return isPlainArgument && "list" in read ? shared(read.list, read.item) : read;
}
