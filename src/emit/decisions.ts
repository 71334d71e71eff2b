import type { WrittenRule } from "../../templates/rules/decisions.js";
import type { RuleResult } from "../ir/program.js";
import { identifier, joined, js, lines, propertyKey, type Code } from "./code.js";

/** Each rule's name and decision, without what follows from its position. */
export function writtenRules(results: RuleResult[]): [name: string, rule: WrittenRule][] {
  return results.map(({ name, action, reason, tags, source, namesCommands, namesPaths }, index) => [
    name,
    {
      action,
      reason,
      ...(tags.length > 0 && { tags }),
      ...(namesCommands && { namesCommands }),
      ...(namesPaths && { namesPaths }),
      ...(source !== results[index - 1]?.source && { source }),
    },
  ]);
}

/** The members of a rule's object literal. A reason that is the rule's `name` too is left out. */
export function fieldsOf(rule: WrittenRule, name?: string): Code[] {
  return (Object.entries(rule) as [string, WrittenRule[keyof WrittenRule] & {}][])
    .filter(([key, value]) => key !== "reason" || value !== name)
    .map(([key, value]) => js`${identifier(key)}: ${value}`);
}

export function emitDecisions(results: RuleResult[]): Code {
  const entries = writtenRules(results).map(
    ([name, rule]) => js`${propertyKey(name)}: { ${joined(fieldsOf(rule, name), ", ")} },`,
  );
  return js`const DECISIONS = /* @__PURE__ */ numbered({\n${lines(entries)}\n});`;
}
