// The ladder of a hardened policy: the tests, or rungs, that it tries in order on each step.
// A doubt is the rung on which a guard asks about a step that only might meet it.
import { mightMeet, stepDimensions } from "../../interpreter/hardened/dimensions.js";
import type { Condition } from "../../ir/condition.js";
import { all, ALWAYS, any, isNever, NEVER } from "../../ir/logic.js";
import { doubtCondition, stepCondition } from "../../lower/hardened/step.js";
import { isOneOf } from "../../lower/hardened/views.js";
import { coversTool } from "../../lower/match.js";
import { isCommandRule, isGuard, seesSubjects } from "../../policy/hardened.js";
import type { Action, Rule, RulePolicy } from "../../policy/rule-file.js";
import { mapLeaves } from "../formula.js";
import { severityOf } from "../severity.js";
import type { Sort } from "./shapes.js";
import type { StepClaim } from "./solver.js";

/** One way in which a step can be decided: by a rule, by a guard that it might meet, or by default. */
export interface StepRung extends StepClaim {
  ruleIndex: number | null;
  outcome: Action | "passthrough";
  isDoubt: boolean;
  /** Where the step does not count: what the rule is sure to get the call by way of another step. */
  least?: Action;
}

/**
 * The first rung that holds decides a step, and the last always holds. There are two exceptions: a
 * doubt yields to a deny that is the first rule to match, and a rule that allows a covering launcher
 * holds for what that launches.
 */
export function stepLadderOf(policy: RulePolicy): StepRung[] {
  const rungs = policy.rules.flatMap((rule, ruleIndex): StepRung[] => {
    if (!rule.enabled) return [];
    const doubt = doubtClaim(rule, policy);
    return [
      { ...matchClaim(rule, policy), ruleIndex, outcome: rule.action, isDoubt: false },
      ...(isNever(doubt.condition)
        ? []
        : [{ ...doubt, ruleIndex, outcome: "ask" as const, isDoubt: true }]),
    ];
  });
  const always = { condition: ALWAYS, test: () => true };
  return [...rungs, { ...always, ruleIndex: null, outcome: "passthrough", isDoubt: false }];
}

/** The ladder for the steps of one sort. Where such a step would not count, it is as good as allowed. */
export function ladderForSort(ladder: StepRung[], sort: Sort, policy: RulePolicy): StepRung[] {
  if (sort === "effect") return ladder;
  // The mildest action of the rules so far that could take another step of the call, and not this one.
  let mildest: Action = "deny";
  // The same for a step that has no subject.
  let mildestWithoutSubject: Action = "deny";
  return ladder.flatMap((rung): StepRung | StepRung[] => {
    const rule = policy.rules[rung.ruleIndex ?? -1];
    if (rung.isDoubt) return sort === "guarded" ? rung : [];
    if (!rule) return { ...rung, outcome: "allow" };
    const { paths, params, argv, effects } = rule.match;
    const seesCommand = effects.length + params.length > 0 || !!argv;
    const isUneven = sort === "guarded" ? seesSubjects(rule) : seesCommand;
    const alsoRuns = sort === "guarded" && isForOtherTools(rule, policy);
    const least = milderOf(alsoRuns ? mildestWithoutSubject : mildest, rule.action);
    if (isUneven || seesSubjects(rule) || (sort === "command" && !isGuard(rule)))
      mildest = milderOf(mildest, rule.action);
    if (effects.length > 0 && paths.length === 0)
      mildestWithoutSubject = milderOf(mildestWithoutSubject, rule.action);
    if (sort === "guarded" ? paths.length > 0 : isCommandRule(rule.match)) return rung;
    return { ...rung, outcome: "allow", ...(!isUneven && { least }) };
  });
}

/** Outside the shells and the searches, a step for guards comes with one that runs something unknown. */
function isForOtherTools({ match }: Rule, policy: RulePolicy): boolean {
  return !["bash", "pwsh", "grep", "glob"].some((tool) => coversTool(match, tool, policy));
}

/** Whether it is all one to a call which of the two takes one of its steps. */
export function decideAlike(a: StepRung, b: StepRung): boolean {
  const makesUpFor = ({ least }: StepRung, { outcome }: StepRung) =>
    least !== undefined && severityOf({ action: least }) >= severityOf({ action: outcome });
  return a.outcome === b.outcome || makesUpFor(a, b) || makesUpFor(b, a);
}

const milderOf = (a: Action, b: Action) =>
  severityOf({ action: a }) < severityOf({ action: b }) ? a : b;

export function matchClaim(rule: Rule, policy: RulePolicy): StepClaim {
  return {
    condition: onWholeStep(stepCondition(rule, policy), rule),
    test: (step) => stepDimensions(rule, step, policy).every(([, holds]) => holds()),
  };
}

export function doubtClaim(rule: Rule, policy: RulePolicy): StepClaim {
  return {
    condition: onWholeStep(doubtCondition(rule, policy), rule),
    test: (step) => mightMeet(rule, step, policy),
  };
}

/**
 * A module tries a rule on a command with its path argument, and then on each effect without it.
 * Here a step has both, so a guard that looks at both is tried twice.
 */
function onWholeStep(condition: Condition, rule: Rule): Condition {
  const { paths, effects } = rule.match;
  if (!isGuard(rule) || paths.length === 0 || effects.length > 0) return condition;
  const sourceOf = (leaf: Condition) =>
    leaf.kind === "some" && leaf.fact.name.endsWith("Paths") && "key" in leaf.fact
      ? leaf.fact.key
      : undefined;
  const isOnEffect = (leaf: Condition) =>
    leaf.kind === "mayReach" ||
    (leaf.kind === "some" && leaf.fact.name === "access") ||
    (sourceOf(leaf) ?? "argument") !== "argument";
  const hasNoCommand = isOneOf({ name: "kind" }, "none");
  return any([
    mapLeaves(condition, (leaf) => (isOnEffect(leaf) ? NEVER : leaf)),
    mapLeaves(condition, (leaf) =>
      sourceOf(leaf) === "argument" ? all([leaf, hasNoCommand]) : leaf,
    ),
  ]);
}
