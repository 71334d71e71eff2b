// Compares two hardened policies step by step. If no step of any call is decided in another way, no call is.
import { isDeepStrictEqual } from "node:util";
import { DEEPEST } from "../../../templates/shell/limits.js";
import type { Budget } from "../../analysis/budget.js";
import { mayNameTransparent } from "../../analysis/hardened/covers.js";
import { hardenedExamples } from "../../analysis/hardened/fates.js";
import { decideAlike, type StepRung } from "../../analysis/hardened/ladder.js";
import type { Sort } from "../../analysis/hardened/shapes.js";
import { StepSolver } from "../../analysis/hardened/solver.js";
import { respellings } from "../../analysis/respell.js";
import { needsSteps } from "../../policy/hardened.js";
import type { RulePolicy } from "../../policy/rule-file.js";
import type { Differences } from "./differences.js";
import { opposite, SIDES } from "./edits.js";
import { askAboutHiddenGuard } from "./hidden-guards.js";
import { askAboutLaunchers } from "./launchers.js";
import { StepComparison, type StepPair } from "./step-comparison.js";
import type { Side } from "./types.js";

const PAST_LIMIT = { tool: "bash", arguments: { command: "eval ".repeat(DEEPEST + 2) + "ls" } };

/** A caller that needs only one example can end the search at an everyday call that `isEnough`. */
export function hardenedDifferences(
  before: RulePolicy,
  after: RulePolicy,
  budget: Budget,
  isEnough: (call: object) => boolean = () => false,
): Differences {
  if (!isReadAlike(before, after)) return withoutProof([before, after], budget);

  const comparison = new StepComparison({ before, after }, new StepSolver(after, budget));
  // Calls as people write them come first, since they show a reviewer the most.
  const pairsOf = (sort: Sort) => [...pairsIn(comparison, sort)].map((pair) => ({ pair, sort }));
  const [counted, others] = [pairsOf("effect"), [...pairsOf("guarded"), ...pairsOf("command")]];
  for (const { pair, sort } of counted) {
    const call = comparison.ask(pair, { sort, isPlain: true });
    if (call && isEnough(call)) return { inputs: [call], unknown: [] };
  }
  for (const { pair, sort } of [...counted, ...others]) comparison.ask(pair, { sort });
  for (const { pair, sort } of others)
    if (comparison.isOpen(pair)) askAboutHiddenGuard(comparison, pair, sort);
  askAboutLaunchers(comparison);
  const { inputs, unknown } = comparison.result();
  if (inputs.length > 0 || needsSteps(before) === needsSteps(after)) return { inputs, unknown };
  // Only a policy that splits calls into steps has limits.
  return comparison.differs(PAST_LIMIT)
    ? { inputs: [PAST_LIMIT], unknown }
    : { inputs, unknown: [...unknown, { side: "after", ruleIndex: null }] };
}

/** Proofs take both sides to find the same facts in a call, which these options put in doubt. */
export function isReadAlike(before: RulePolicy, after: RulePolicy): boolean {
  return (
    before.hardened === after.hardened &&
    before.caseInsensitivePaths === after.caseInsensitivePaths &&
    (!after.hardened || isDeepStrictEqual(before.programs, after.programs))
  );
}

/** Two winners that differ. If both were aligned rungs, they would be the same one. */
function* pairsIn(comparison: StepComparison, sort: Sort): Generator<StepPair> {
  const { sides, twins } = comparison.laddersFor(sort);
  // Of the commands that are tried by themselves, only a transparent launcher counts.
  const mayCount = (side: Side, { ruleIndex }: StepRung) => {
    const policy = comparison.policies[side];
    const match = policy.rules[ruleIndex ?? -1]?.match;
    return sort !== "command" || !match || mayNameTransparent(match, policy);
  };
  for (const side of SIDES.toReversed()) {
    // The default and the edited rules make the most telling examples.
    const rank = (rung: StepRung) => (!twins.has(rung) ? 0 : rung.ruleIndex === null ? 1 : 2);
    const rivals = sides[opposite(side)]
      .filter((one) => mayCount(opposite(side), one))
      .sort((a, b) => rank(a) - rank(b));
    for (const [at, rung] of sides[side].entries()) {
      if (twins.has(rung) || !mayCount(side, rung)) continue;
      const beaten = new Set(sides[side].slice(0, at).map((one) => twins.get(one)));
      const possible = comparison.possibleRivals(side, rung, sort);
      for (const rival of rivals.filter((one) => possible.has(one))) {
        const outcomes = [rung.outcome, rival.outcome];
        // Whether a step is denied is up to the rules alone.
        const isMoot = outcomes.includes("deny") && (rung.isDoubt || rival.isDoubt);
        const isAsked = side === "before" && !twins.has(rival);
        if (!decideAlike(rung, rival) && !beaten.has(rival) && !isMoot && !isAsked)
          yield { side, rung, rival };
      }
    }
  }
}

/** Where the sides read a call in different ways, there are only examples to try. */
function withoutProof(policies: RulePolicy[], budget: Budget): Differences {
  const examples = policies.flatMap((policy) =>
    hardenedExamples({ ...policy, hardened: true }, new StepSolver(policy, budget)),
  );
  return {
    inputs: [...examples, ...examples.flatMap(respellings)],
    unknown: [{ side: "after", ruleIndex: null }],
  };
}
