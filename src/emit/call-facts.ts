import type { Fact } from "../ir/fact.js";
import { js, type Code } from "./code.js";
import type { FactAccess } from "./condition.js";

/** How a module made from rule files reads each fact. */
export function accessCallFact(fact: Fact, subject: Code, key?: Code): FactAccess {
  switch (fact.name) {
    case "tool":
      return { value: js`${subject}.tool` };
    case "platform":
      return { value: js`platformOf(${subject})` };
    case "agents":
      return { list: js`agentsOf(${subject})`, item: js`agent` };
    case "env":
      return { list: js`envOf(${subject}, ${key ?? fact.key})`, item: js`value` };
    case "param":
      return { list: js`paramOf(${subject}, ${key ?? fact.key})`, item: js`text` };
    case "paths":
      return {
        list: pathsFact(fact.ignoreCase),
        item: js`path`,
      };
    case "commandWords":
      return { list: js`commandWordsOf(${subject})`, item: js`word` };
    case "tokens":
      return { list: js`tokensOf(${subject})`, item: js`token` };
    case "pipeline":
      return { list: js`pipelineOf(${subject})`, item: js`pipeline` };
    case "targets":
      return { list: js`targetsOf(${subject})`, item: js`target` };
    case "host":
      return { value: js`${subject}.host` };
    case "port":
      return { value: js`${subject}.port` };
    case "scheme":
      return { value: js`${subject}.scheme` };
    case "addresses":
      return { list: js`${subject}.addresses`, item: js`address` };
    default:
      throw new Error(`A call has no fact called ${fact.name}`);
  }
}

export function pathsFact(ignoreCase: boolean): Code {
  return ignoreCase ? js`pathsOf(facts, true)` : js`pathsOf(facts)`;
}
