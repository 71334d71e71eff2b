// What is legal in a rulebook, but likely not what was meant.
import { ladderOf } from "../../analysis/ladder.js";
import type { Solver } from "../../analysis/solver.js";
import type { ValuePath } from "../../diagnostics/problem.js";
import { quoted } from "../../diagnostics/wording.js";
import { didYouMean } from "../../load/suggest.js";
import type { Leaf, Rulebook, RulebookCondition } from "../../policy/rulebook.js";
import type { RulebookPolicy, RulebookRule } from "../../policy/rulebook.js";
import type { Finding } from "./finding.js";

type InLeaf = Omit<Finding, "ruleIndex" | "at"> & { at: ValuePath };

export function suspiciousLeaves({ rules, input_schema: schema }: Rulebook): Finding[] {
  const declared = [...(schema?.required ?? []), ...Object.keys(schema?.properties ?? {})];
  return rules.flatMap(({ condition }, ruleIndex) =>
    placedLeaves(condition, ["condition"]).flatMap(([leaf, at]) =>
      [...misspeltField(leaf, declared), ...ignoredValue(leaf), ...unseenCharacters(leaf)].map(
        (finding) => ({ ...finding, ruleIndex, at: [...at, ...finding.at] }),
      ),
    ),
  );
}

function placedLeaves(node: RulebookCondition, at: ValuePath): [Leaf, ValuePath][] {
  if ("field" in node) return [[node, at]];
  if ("not" in node) return placedLeaves(node.not, [...at, "not"]);
  const [key, parts] = "all" in node ? ["all", node.all] : ["any", node.any];
  return parts.flatMap((part, index) => placedLeaves(part, [...at, key, index]));
}

function misspeltField({ field }: Leaf, declared: string[]): InLeaf[] {
  const isKnown = declared.some((name) => `${name}.`.startsWith(`${field}.`));
  const others = declared.filter((name) => !field.startsWith(`${name}.`));
  const hint = isKnown ? undefined : didYouMean(field, others);
  const message = `${quoted(field)} is not in \`input_schema\`, but is close to a field that is`;
  return hint ? [{ code: "suspicious-pattern", at: ["field"], message, hint }] : [];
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
  const ladder = ladderOf(policy);
  const rules = ladder.flatMap((rung, at) => {
    const { ruleIndex } = rung;
    if (ruleIndex === null) return [];
    const { priority = 0, outcome } = policy.rulebook.rules[ruleIndex] as RulebookRule;
    return { rung, at, ruleIndex, priority, decision: outcome.decision };
  });
  return rules.flatMap((loser, place): Finding[] => {
    const rivals = rules
      .slice(0, alive.has(loser.ruleIndex) ? place : 0)
      .filter(
        ({ priority, decision }) => priority === loser.priority && decision !== loser.decision,
      );
    for (const { rung, at, ruleIndex, decision } of rivals) {
      if (solver.budget.isSpent) break;
      const answer = solver.solve("facts", [rung, loser.rung], ladder.slice(0, at));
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
