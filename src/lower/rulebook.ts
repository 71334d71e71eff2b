import { createHash } from "node:crypto";
import { canonicalJson } from "../../templates/rulebook/hash.js";
import type { RulebookProgram } from "../ir/program.js";
import type { Leaf, RulebookCondition, RulebookPolicy, RulebookRule } from "../policy/rulebook.js";
import { describeRulebookRule } from "./describe-rulebook-rule.js";
import { lowerCondition, schemaFault } from "./rulebook-condition.js";

export function lowerRulebook({ source, rulebook }: RulebookPolicy): RulebookProgram {
  const rules = rulebook.rules.toSorted(byPrecedence);
  const { required = [], properties = {} } = rulebook.input_schema ?? {};
  return {
    kind: "rulebook",
    sources: [source],
    id: rulebook.rulebook_id,
    version: rulebook.version,
    hash: createHash("sha256").update(canonicalJson(rulebook)).digest("hex"),
    schemaFault: schemaFault({ required, properties }),
    required,
    types: Object.entries(properties).map(([field, { type }]) => ({ field, type })),
    results: rules.map((rule) => ({
      name: rule.rule_id,
      lines: describeRulebookRule(rule),
      outcome: rule.outcome,
      leaves: leavesOf(rule.condition),
    })),
    defaultOutcome: rulebook.default_outcome,
    searches: {
      inputs: rules.map((rule) => ({
        result: rule.rule_id,
        condition: lowerCondition(rule.condition),
      })),
    },
  };
}

function byPrecedence(a: RulebookRule, b: RulebookRule): number {
  return (b.priority ?? 0) - (a.priority ?? 0) || a.rule_id.localeCompare(b.rule_id, "en");
}

function leavesOf(condition: RulebookCondition): Leaf[] {
  if ("all" in condition) return condition.all.flatMap(leavesOf);
  if ("any" in condition) return condition.any.flatMap(leavesOf);
  return "not" in condition ? leavesOf(condition.not) : [condition];
}
