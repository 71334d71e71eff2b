import { claimMaker } from "../analysis/ladder.js";
import type { Solver } from "../analysis/solver.js";
import { quoted } from "../diagnostics/wording.js";
import { not } from "../ir/logic.js";
import { stepCondition } from "../lower/hardened/step.js";
import type { Rule, RulePolicy } from "../policy/rule-file.js";
import type { Finding } from "./finding.js";
import { patternListsOf, type PatternList } from "./pattern-lists.js";

/** In a longer list only exact repeats are looked for, since each pattern is tried against all. */
const LONGEST_COMPARED = 200;

/** Patterns that could be removed from their list with no change to what it matches. */
export function redundantPatterns(policy: RulePolicy, solver: Solver): Finding[] {
  return policy.rules.flatMap((rule, ruleIndex) =>
    patternListsOf(rule.match).flatMap((list) =>
      redundantIn(list, rule, policy, solver).map(({ index, ...finding }) => ({
        ...finding,
        ruleIndex,
        at: [...list.at, index],
      })),
    ),
  );
}

type InList = Omit<Finding, "ruleIndex"> & { index: number };

function redundantIn(list: PatternList, rule: Rule, policy: RulePolicy, solver: Solver): InList[] {
  const found: InList[] = [];
  const firsts = new Map<string, number>();
  const report = (index: number, cause: string, code: Finding["code"] = "redundant-pattern") =>
    found.push({
      code,
      index,
      message: `${quoted(list.patterns[index])} ${cause}`,
      hint: code === "redundant-pattern" ? "remove it" : "correct it, or remove it",
    });
  list.patterns.forEach((pattern, index) => {
    if (firsts.has(pattern)) report(index, "is in this list twice");
    else firsts.set(pattern, index);
  });
  const compared = [...firsts].filter(([pattern]) => !(list.mayNegate && pattern.startsWith("!")));
  if (
    list.kind === "args" ||
    compared.length < 2 ||
    compared.length > LONGEST_COMPARED ||
    solver.budget.isSpent
  )
    return found;

  const claimOf = claimMaker(policy, "call");
  const inSteps = (pattern: string) =>
    stepCondition({ ...rule, match: list.alone([pattern]) }, policy);
  let kept = compared.map(([pattern, index]) => ({
    ...claimOf(list.alone([pattern])),
    pattern,
    index,
  }));
  for (const one of kept.toReversed()) {
    const others = kept.filter((other) => other !== one);
    const answer = solver.solve("call", [one], others);
    if (answer.kind !== "none") continue;
    const covering = answer.because.map(({ pattern }) => pattern);
    if (
      policy.hardened &&
      !solver.excludes("call", [inSteps(one.pattern), ...covering.map((p) => not(inSteps(p)))])
    )
      continue;
    if (covering.length === 0) report(one.index, "can match nothing", "suspicious-pattern");
    else
      report(
        one.index,
        `matches nothing that ${covering.slice(0, 3).map(quoted).join(" and ")} ${covering.length > 1 ? "do" : "does"} not`,
      );
    kept = others;
  }
  return found;
}
