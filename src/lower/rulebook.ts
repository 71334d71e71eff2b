import type { RulebookProgram } from "../ir/program.js";
import { hashOfRulebook } from "../policy/rulebook-hash.js";
import { leavesIn, type RulebookPolicy, type RulebookRule } from "../policy/rulebook.js";
import { rowText } from "../policy/table.js";
import { describeRulebookRule } from "./describe-rulebook-rule.js";
import { lowerExtension, typedCondition } from "./extended.js";
import { lowerCondition, schemaFault } from "./rulebook-condition.js";

export function lowerRulebook({ source, rulebook }: RulebookPolicy): RulebookProgram {
  const { input_schema: schema = {}, extension } = rulebook;
  const { required = [], properties = {} } = schema;
  const lowered = extension && lowerExtension(extension, schema);
  const table = extension?.table;
  const rules = lowered?.rows ? [] : table ? rulebook.rules : rulebook.rules.toSorted(byPrecedence);
  return {
    kind: "rulebook",
    sources: [source],
    format: rulebook.schema_version,
    id: rulebook.rulebook_id,
    version: rulebook.version,
    hash: hashOfRulebook(rulebook),
    schemaFault: schemaFault({ required, properties }),
    required,
    types: Object.entries(properties).map(([field, { type }]) => ({ field, type })),
    results: rules.map((rule, at) => ({
      name: rule.rule_id,
      lines: table?.rows[at] ? [rowText(table.rows[at])] : describeRulebookRule(rule),
      outcome: rule.outcome,
      leaves: leavesIn(rule.condition),
    })),
    defaultOutcome: rulebook.default_outcome,
    searches: {
      inputs: rules.map(({ rule_id, condition }) => ({
        result: rule_id,
        condition: extension ? typedCondition(condition, extension) : lowerCondition(condition),
      })),
    },
    ...(lowered && { extension: lowered }),
  };
}

function byPrecedence(a: RulebookRule, b: RulebookRule): number {
  return (b.priority ?? 0) - (a.priority ?? 0) || a.rule_id.localeCompare(b.rule_id, "en");
}
