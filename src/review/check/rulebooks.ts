// What is legal in a rulebook, but likely not what was meant.
import { clausesOf } from "../../analysis/clauses.js";
import type { Solver } from "../../analysis/solver.js";
import type { ValuePath } from "../../diagnostics/problem.js";
import { quoted } from "../../diagnostics/wording.js";
import { didYouMean } from "../../load/suggest.js";
import { placedLeaves, type Leaf, type Rulebook } from "../../policy/rulebook.js";
import type { RulebookPolicy, RulebookRule } from "../../policy/rulebook.js";
import type { Finding } from "./finding.js";

type InLeaf = Omit<Finding, "ruleIndex" | "at"> & { at: ValuePath };

export function suspiciousLeaves({ rules, input_schema: schema, extension }: Rulebook): Finding[] {
  const declared = [...(schema?.required ?? []), ...Object.keys(schema?.properties ?? {})];
  const placed = rules.flatMap(({ condition }, ruleIndex) =>
    placedLeaves(condition, ["condition"]).map(([leaf, at]) => ({ leaf, ruleIndex, at })),
  );
  const leaves = placed.map(({ leaf }) => leaf);
  const undeclared = (leaf: Leaf) => {
    const misspelt = misspeltField(leaf, declared);
    return misspelt.length > 0 ? misspelt : untypedField(leaf, leaves, schema?.properties ?? {});
  };
  return placed.flatMap(({ leaf, ruleIndex, at }) => {
    return [
      // An extended rulebook does not load with an undeclared field.
      ...(extension ? [] : undeclared(leaf)),
      ...ignoredValue(leaf),
      ...foregoneTest(leaf, schema?.required ?? []),
      ...unseenCharacters(leaf),
    ].map((finding) => ({ ...finding, ruleIndex, at: [...at, ...finding.at] }));
  });
}

function misspeltField({ field }: Leaf, declared: string[]): InLeaf[] {
  const isKnown = declared.some((name) => `${name}.`.startsWith(`${field}.`));
  const others = declared.filter((name) => !field.startsWith(`${name}.`));
  const hint = isKnown ? undefined : didYouMean(field, others);
  const message = `${quoted(field)} is not in \`input_schema\`, but is close to a field that is`;
  return hint ? [{ code: "suspicious-pattern", at: ["field"], message, hint }] : [];
}

/**
 * Said once for a field. One that is also compared with another type may be meant to have several,
 * which no schema can declare.
 */
function untypedField(leaf: Leaf, leaves: Leaf[], properties: object): InLeaf[] {
  const { field } = leaf;
  const tests = leaves.filter((one) => one.field === field && !one.operator.endsWith("exists"));
  if (leaf !== tests[0] || Object.hasOwn(properties, field)) return [];
  if (tests.some(({ operator }) => operator.endsWith("contains"))) return [];
  const [type, other] = new Set(tests.flatMap(({ value }) => value).map((value) => typeof value));
  if (other || (type !== "number" && type !== "boolean")) return [];
  const message = `${quoted(field)} has no type in \`input_schema\`, so a ${type} that is sent as text slips past this test, and is not refused`;
  const hint = `under \`input_schema.properties\`, give it \`{ type: ${type} }\``;
  return [{ code: "untyped-field", at: ["field"], message, hint }];
}

function foregoneTest({ field, operator, value }: Leaf, required: string[]): InLeaf[] {
  const finding = (key: string, message: string, hint: string): InLeaf[] => [
    { code: "suspicious-pattern", at: [key], message, hint },
  ];
  if (operator === "not_exists" && required.some((name) => `${name}.`.startsWith(`${field}.`))) {
    const message = `${quoted(field)} is required, so an input without it gets \`needs_input\` and never comes to this test`;
    return finding("operator", message, "take it out of `required`, or remove the test");
  }
  if ((operator === "in" || operator === "not_in") && Array.isArray(value) && value.length === 0)
    return finding("value", "no value is in an empty list", "fill it, or remove the test");
  if (operator.endsWith("contains") && value === "")
    return finding("value", "every text contains the empty text", "to test for that, use `eq`");
  return [];
}

function ignoredValue({ operator, value }: Leaf): InLeaf[] {
  if (value !== false || (operator !== "exists" && operator !== "not_exists")) return [];
  const opposite = operator === "exists" ? "not_exists" : "exists";
  const message = `${quoted(operator)} ignores its \`value\`, so \`false\` does not turn it round`;
  return [
    { code: "suspicious-pattern", at: ["value"], message, hint: `write ${quoted(opposite)}` },
  ];
}

function unseenCharacters({ value }: Leaf): InLeaf[] {
  return [value].flat().flatMap((text, index): InLeaf[] => {
    const [char] = (typeof text === "string" && /[\u00a0\u200b\u202f\ufeff]/.exec(text)) || [];
    if (char === undefined) return [];
    const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    const message = `${quoted(text)} has the character U+${code}, which equals only itself`;
    const hint = "type the value again with plain spaces";
    return [{ code: "pasted-character", at: ["value", index], message, hint }];
  });
}

/** Among rules of one priority, the order of their ids decides, which nobody chooses on purpose. */
export function ties(
  policy: RulebookPolicy,
  alive: Map<number, object>,
  solver: Solver,
): Finding[] {
  const clauses = clausesOf(policy);
  const rules = clauses.flatMap((clause, at) => {
    const { ruleIndex } = clause;
    if (ruleIndex === null) return [];
    const { priority = 0, outcome } = policy.rulebook.rules[ruleIndex] as RulebookRule;
    return { clause, at, ruleIndex, priority, decision: outcome.decision };
  });
  return rules.flatMap((loser, place): Finding[] => {
    const rivals = rules
      .slice(0, alive.has(loser.ruleIndex) ? place : 0)
      .filter(
        ({ priority, decision }) => priority === loser.priority && decision !== loser.decision,
      );
    for (const { clause, at, ruleIndex, decision } of rivals) {
      if (solver.budget.isSpent) break;
      const answer = solver.solve("facts", [clause, loser.clause], clauses.slice(0, at));
      if (answer.kind !== "input") continue;
      return [
        {
          code: "priority-tie",
          ruleIndex: loser.ruleIndex,
          message: `this rule says ${quoted(loser.decision)} to the example, which gets ${quoted(decision)} from a rule of the same priority whose id sorts first`,
          hint: "give the one that should win a higher priority",
          related: [{ ruleIndex, message: "this rule wins the tie" }],
          example: answer.input,
        },
      ];
    }
    return [];
  });
}
