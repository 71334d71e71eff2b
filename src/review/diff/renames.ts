import { setField } from "../../analysis/inputs.js";
import { read } from "../../interpreter/conditions.js";
import {
  leavesIn,
  type Rulebook,
  type RulebookCondition,
  type Test,
} from "../../policy/rulebook.js";
import { schemaFields } from "./input-schema.js";

/** From a field's old name to its new one. */
export type Renames = Map<string, string>;

/** The fields that one side alone reads, paired where the same rules read them in the same way. */
export function renamedFields(before: Rulebook, after: Rulebook): Renames {
  const [olds, currents] = [usesOf(before), usesOf(after)];
  const fields = [...olds.keys(), ...currents.keys()];
  // A field with a parent or a child in use cannot be given a value by itself.
  const isLone = (field: string) =>
    !fields.some((other) => other.startsWith(`${field}.`) || field.startsWith(`${other}.`));
  const fresh = [...currents.keys()].filter((field) => !olds.has(field) && isLone(field));
  const renames: Renames = new Map();
  for (const [field, uses] of olds) {
    if (currents.has(field) || !isLone(field) || uses === "") continue;
    const at = fresh.findIndex((other) => currents.get(other) === uses);
    if (at >= 0) renames.set(field, fresh.splice(at, 1).join());
  }
  return renames;
}

function usesOf(rulebook: Rulebook): Map<string, string> {
  const uses = new Map(schemaFields(rulebook).map((field): [string, string[]] => [field, []]));
  for (const { rule_id, condition } of rulebook.rules) {
    for (const { field, operator } of leavesIn(condition))
      uses.set(field, [...(uses.get(field) ?? []), `${rule_id} ${operator}`]);
  }
  return new Map([...uses].map(([field, list]) => [field, list.sort().join()]));
}

export function withNewNames(rulebook: Rulebook, renames: Renames): Rulebook {
  const nameOf = (field: string) => renames.get(field) ?? field;
  const { required = [], properties = {} } = rulebook.input_schema ?? {};
  return {
    ...rulebook,
    input_schema: {
      required: required.map(nameOf),
      properties: Object.fromEntries(
        Object.entries(properties).map(([field, type]) => [nameOf(field), type]),
      ),
    },
    rules: rulebook.rules.map((rule) => ({
      ...rule,
      condition: mapTestsIn(rule.condition, (test) =>
        "field" in test ? { ...test, field: nameOf(test.field) } : test,
      ),
    })),
  };
}

/** The input with each renamed field under its old name too, so that both sides see the same. */
export function withBothNames(input: object, renames: Renames): object {
  const copy = structuredClone(input);
  for (const [old, current] of renames) {
    const value = read(input, current);
    if (value !== undefined) setField(copy, old, value);
  }
  return copy;
}

export function mapTestsIn(
  condition: RulebookCondition,
  change: (test: Test) => Test,
): RulebookCondition {
  const inner = (child: RulebookCondition) => mapTestsIn(child, change);
  if ("all" in condition) return { all: condition.all.map(inner) };
  if ("any" in condition) return { any: condition.any.map(inner) };
  return "not" in condition ? { not: inner(condition.not) } : change(condition);
}
