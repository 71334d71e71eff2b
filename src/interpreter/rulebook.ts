import type { RulebookDecision } from "../policy/module.js";
import { once } from "../policy/once.js";
import type { Rulebook, RulebookRule } from "../policy/rulebook.js";
import { holds } from "./conditions.js";
import { factsOf, type Facts } from "./extended/facts.js";
import { hasFaults, schemaFaults, type SchemaFaults } from "./input-schema.js";

export function decideByRulebook(rulebook: Rulebook, inputs: unknown): RulebookDecision {
  const faults = schemaFaults(rulebook.input_schema ?? {}, inputs);
  if (hasFaults(faults)) return refusal(faults);
  const facts = rulebook.extension && factsOf(rulebook.extension, inputs);
  const notFinite = facts?.notFinite ?? [];
  const stopsAt = ({ rule_id, condition }: RulebookRule) =>
    holds(condition, facts?.scope ?? inputs, () => (notFinite[0] = rule_id)) ||
    notFinite.length > 0;
  const rule = notFinite.length > 0 ? undefined : inTriedOrder(rulebook).find(stopsAt);
  if (notFinite.length > 0) return refusal({ missing_fields: [], invalid_fields: notFinite });

  const {
    decision,
    verdict,
    action,
    reason_code,
    data = {},
  } = rule?.outcome ?? rulebook.default_outcome;
  return {
    status: "ok",
    decision,
    verdict,
    action,
    reason_code,
    matched_rule_id: rule?.rule_id ?? null,
    ...(facts && { data: structuredClone(data), facts: facts.values }),
  };
}

function refusal(faults: SchemaFaults): RulebookDecision {
  return {
    status: "needs_input",
    decision: "review",
    verdict: "NEEDS_INPUT",
    action: "collect_required_input",
    reason_code: "INPUT_SCHEMA_FAILED",
    matched_rule_id: null,
    ...faults,
  };
}

/** None for a rulebook in Decide's format, or for inputs that fail the schema. */
export function factsFor(
  { input_schema = {}, extension }: Rulebook,
  inputs: unknown,
): Facts | undefined {
  return extension && !hasFaults(schemaFaults(input_schema, inputs))
    ? factsOf(extension, inputs)
    : undefined;
}

export const ENGLISH = new Intl.Collator("en");

export const inTriedOrder = once(({ rules, extension }: Rulebook): readonly RulebookRule[] =>
  extension?.table
    ? rules
    : rules.toSorted(
        (a, b) => (b.priority ?? 0) - (a.priority ?? 0) || ENGLISH.compare(a.rule_id, b.rule_id),
      ),
);
