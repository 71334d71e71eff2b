import type { Fact } from "../ir/fact.js";
import { js, type Code } from "./code.js";
import type { FactAccess } from "./condition.js";

/** How a module made from rule files reads each fact. */
export function accessCallFact(fact: Fact, subject: Code, key?: Code): FactAccess {
  switch (fact.name) {
    case "tool":
      return { value: js`facts.tool` };
    case "platform":
      return { value: js`platformOf(facts)` };
    case "agents":
      return { list: js`agentsOf(facts)`, item: js`agent` };
    case "env":
      return { list: js`envOf(facts, ${key ?? fact.key})`, item: js`value` };
    case "param":
      return { list: js`paramOf(facts, ${key ?? fact.key})`, item: js`text` };
    case "paths":
      return {
        list: pathsFact(fact.ignoreCase),
        item: js`path`,
      };
    case "commandWords":
      return { list: js`commandWordsOf(facts)`, item: js`word` };
    case "tokens":
      return { list: js`tokensOf(facts)`, item: js`token` };
    case "pipeline":
      return { list: js`pipelineOf(facts)`, item: js`pipeline` };
    case "targets":
      return { list: js`targetsOf(facts)`, item: js`target` };
    case "host":
      return { value: js`${subject}.host` };
    case "port":
      return { value: js`${subject}.port` };
    case "scheme":
      return { value: js`${subject}.scheme` };
    case "addresses":
      return { list: js`${subject}.addresses`, item: js`address` };
    case "addressText":
      return { value: js`${subject}.text` };
    case "field":
      throw new Error("A rule file has no fields");
  }
}

export function pathsFact(ignoreCase: boolean): Code {
  return ignoreCase ? js`pathsOf(facts, true)` : js`pathsOf(facts)`;
}

/** What a fact is read from, as a parameter. */
export function subjectTypeOf({ name }: Fact): { subject: Code; type: Code } {
  if (name === "addressText") return { subject: js`address`, type: js`Address` };
  const isOfTarget = ["host", "port", "scheme", "addresses"].includes(name);
  return isOfTarget
    ? { subject: js`target`, type: js`Target` }
    : { subject: js`facts`, type: js`Facts` };
}
