import { isDeepStrictEqual } from "node:util";
import { ladderOf, type Rung } from "../analysis/ladder.js";
import { examplesAt } from "../analysis/reach.js";
import { respellings } from "../analysis/respell.js";
import type { Solver } from "../analysis/solver.js";
import { stepConditions } from "../analysis/steps.js";
import { identityOf, not } from "../ir/logic.js";
import { doubtCondition } from "../lower/hardened/step.js";
import { isCommandGuard, isGuard, needsSteps } from "../policy/hardened.js";
import type { RulePolicy } from "../policy/rule-file.js";
import { align } from "./align.js";
import { crossings, type Crossings } from "./crossings.js";

const MOST_SAMPLES = 50;

/**
 * Where a side is hardened, inputs are proposed by exact mode's analysis and respelled, for the
 * interpreter to sort out. Proofs are made over single steps.
 */
export function hardenedCrossings(
  before: RulePolicy,
  after: RulePolicy,
  solver: Solver,
): Crossings {
  const [old, current] = [ladderOf(before), ladderOf(after)];
  const isSameMode = before.hardened === after.hardened;
  const pairs = isSameMode ? align(old, current) : new Map<Rung, Rung>();
  const unknown = isSameMode
    ? unproved(before, after, solver)
    : [{ side: "after" as const, ruleIndex: null }];
  const changed = [old, current].flatMap((ladder) =>
    ladder.flatMap((rung, at) => (pairs.has(rung) ? [] : { ladder, rung, at })),
  );
  // A rule that exact mode never reaches may decide a step, so its own example counts too.
  const examples = changed.flatMap(({ ladder, at }) => examplesAt(solver, "call", ladder, at));
  // Exact mode can take two path patterns as one where hardened mode tells them apart.
  const samples = isSameMode
    ? changed.flatMap(({ ladder, rung }) => pathSamples(ladder === old ? before : after, rung))
    : [];
  const inputs = [...samples, ...crossings(old, current, "call", solver).inputs, ...examples];
  return { inputs: [...inputs, ...inputs.flatMap(respellings)], unknown };
}

/** A call for each of a rule's path globs, with `x` for its wildcards. */
function pathSamples({ rules, patternMode }: RulePolicy, { ruleIndex }: Rung): object[] {
  const match = rules[ruleIndex ?? -1]?.match;
  if (!match || patternMode !== "glob") return [];
  const sample = (glob: string) => glob.replaceAll("**/", "").replace(/\*+|\?/g, "x");
  return match.paths.slice(0, MOST_SAMPLES).map((glob) => ({
    tool: sample(match.tools[0] ?? "read"),
    arguments: { path: sample(glob) },
  }));
}

function unproved(before: RulePolicy, after: RulePolicy, solver: Solver): Crossings["unknown"] {
  const [old, current] = [stepLadder(before), stepLadder(after)];
  const pairs = align(old, current);
  const isAlike =
    needsSteps(before) === needsSteps(after) &&
    isDeepStrictEqual(doubtsOf(before, old), doubtsOf(after, current));
  const sides = [
    ["before", old, current],
    ["after", current, old],
  ] as const;
  const unknown = sides.flatMap(([side, own, other]) =>
    own.flatMap((rung, at) => {
      const meets = (rival: Rung, position: number) => {
        if (rival.outcome === rung.outcome) return false;
        const earlier = [...own.slice(0, at), ...other.slice(0, position)].map(({ condition }) =>
          not(condition),
        );
        return (
          solver.budget.isSpent ||
          !solver.excludes("call", [rung.condition, rival.condition, ...earlier])
        );
      };
      const rivals = pairs.has(rung) ? [] : other.filter(meets);
      const open = rivals.map(({ outcome }) => outcome.split(" ", 1).join());
      return open.length > 0 ? { side, ruleIndex: rung.ruleIndex, open } : [];
    }),
  );
  return unknown.length > 0 || isAlike ? unknown : [{ side: "after", ruleIndex: null }];
}

/** A launcher's step counts only under a guard on commands, so being one is part of an outcome. */
function stepLadder(policy: RulePolicy): Rung[] {
  const conditionOf = stepConditions(policy);
  return ladderOf(policy).map((rung) => {
    const rule = policy.rules[rung.ruleIndex ?? -1];
    const guardsCommands = rule !== undefined && isCommandGuard(rule);
    return {
      ...rung,
      condition: conditionOf(rung.ruleIndex),
      outcome: `${rung.outcome} ${guardsCommands}`,
    };
  });
}

/** What decides an opaque command: each new condition of a guard on commands, and the rules above it. */
function doubtsOf(policy: RulePolicy, ladder: Rung[]): [string, string[]][] {
  const doubts = new Map<string, string[]>();
  const above = new Set<string>();
  for (const { ruleIndex, condition } of ladder) {
    const rule = policy.rules[ruleIndex ?? -1];
    if (rule && !isGuard(rule)) above.add(identityOf(condition));
    if (!rule || !isGuard(rule)) continue;
    const key = identityOf(doubtCondition(rule, policy));
    if (!doubts.has(key)) doubts.set(key, [...above].sort());
  }
  return [...doubts];
}
