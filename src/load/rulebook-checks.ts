import { ownValue } from "../../templates/values.js";
import type { Problem, ValuePath } from "../diagnostics/problem.js";
import { quoted } from "../diagnostics/wording.js";
import { RULEBOOK_LIMITS } from "../policy/limits.js";

/** What a schema cannot say about a rulebook. The value need not have passed the schema. */
export function checkRulebook(rulebook: unknown): Problem[] {
  const written = ownValue(rulebook, "rules");
  const rules: unknown[] = Array.isArray(written) ? written : [];
  return [...duplicateIds(rules), ...conditionProblems(rules)];
}

export function duplicateIds(rules: unknown[]): Problem[] {
  const firsts = new Map<string, ValuePath>();
  return rules.flatMap((rule, index): Problem[] => {
    const id = ownValue(rule, "rule_id");
    if (typeof id !== "string") return [];
    const at = ["rules", index, "rule_id"];
    const first = firsts.get(id);
    firsts.set(id, first ?? at);
    if (!first) return [];
    const related = { at: first, message: "first used here" };
    return [{ code: "duplicate-rule-id", message: `${quoted(id)} names two rules`, at, related }];
  });
}

function conditionProblems(rules: unknown[]): Problem[] {
  const problems: Problem[] = [];
  let nodes = 0;
  const visit = (node: unknown, at: ValuePath, depth: number): void => {
    if (node === undefined) return;
    if (++nodes === RULEBOOK_LIMITS.nodes + 1) {
      const message = `the rulebook has more than ${RULEBOOK_LIMITS.nodes} conditions, in all its rules`;
      problems.push({ code: "over-limit", message, at, hint: "an `in` can stand for many `eq`s" });
    }
    if (depth > RULEBOOK_LIMITS.depth) {
      const message = `conditions nest more than ${RULEBOOK_LIMITS.depth} levels deep`;
      problems.push({ code: "over-limit", message, at });
      return;
    }
    if (!isJson(ownValue(node, "value"))) {
      const message = "`value` has a number that JSON cannot hold";
      problems.push({ code: "invalid-value", message, at: [...at, "value"] });
    }
    visit(ownValue(node, "not"), [...at, "not"], depth + 1);
    for (const key of ["all", "any"]) {
      const children = ownValue(node, key);
      if (!Array.isArray(children)) continue;
      for (const [index, child] of children.entries()) visit(child, [...at, key, index], depth + 1);
    }
  };
  for (const [index, rule] of rules.entries()) {
    visit(ownValue(rule, "condition"), ["rules", index, "condition"], 0);
  }
  return problems;
}

function isJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return typeof value !== "object" || value === null || Object.values(value).every(isJson);
}
