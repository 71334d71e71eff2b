// A rule that allows a covering launcher, such as `npx`, stands for what that launches. So it can
// change the steps that it does not match, by taking them from any rule that comes after it.
import { commandOf, isCommandAllow, launching, mayCover } from "../../analysis/hardened/covers.js";
import { matchClaim, type StepRung } from "../../analysis/hardened/ladder.js";
import type { StepClaim } from "../../analysis/hardened/solver.js";
import type { Call } from "../../policy/module.js";
import type { Rule, RulePolicy } from "../../policy/rule-file.js";
import { severityOf } from "../../analysis/severity.js";
import { opposite, SIDES } from "./edits.js";
import type { StepComparison, StepPair } from "./step-comparison.js";
import type { Side } from "./types.js";

export function askAboutLaunchers(comparison: StepComparison): void {
  for (const side of SIDES.toReversed()) {
    const policy = comparison.policies[side];
    for (const rung of comparison.laddersFor("effect").sides[side]) {
      if (mayCover(policy.rules[rung.ruleIndex ?? -1], policy)) askAbout(rung, side, comparison);
    }
  }
}

function askAbout(cover: StepRung, side: Side, comparison: StepComparison): void {
  const { solver, policies } = comparison;
  const { sides, twins } = comparison.laddersFor("effect");
  const [other, twin] = [sides[opposite(side)], twins.get(cover)];
  const passed = new Set(sides[side].slice(0, sides[side].indexOf(cover)).map((r) => twins.get(r)));
  const ruledOut = new Set<StepRung>();
  const inSameCall = callClaim(policies[side].rules[cover.ruleIndex ?? -1] as Rule, policies[side]);

  // The rule that takes the same launcher on the other side. If it covers too, it hides what follows it.
  for (const winner of other.toReversed()) {
    if (winner.isDoubt || passed.has(winner)) continue;
    if (twin && winner !== twin && twins.has(winner)) continue;
    const covers = isCommandAllow(policies[opposite(side)].rules[winner.ruleIndex ?? -1]);
    const blameFor = (rival: StepRung): StepPair =>
      twin
        ? { side: opposite(side), rung: winner === twin ? rival : winner, rival: cover }
        : { side, rung: cover, rival: stricterOf(winner, rival) };
    const exposed = (covers ? other.slice(0, other.indexOf(winner)) : other).filter(
      (rival) => rival.outcome !== "allow" && !passed.has(rival) && !ruledOut.has(rival),
    );
    if (exposed.every((rival) => comparison.isSettled(blameFor(rival)))) continue;
    const launcher = {
      holding: [cover, winner],
      failing: comparison.above({ side, rung: cover, rival: winner }, "effect").filter(isRule),
      sort: "command" as const,
    };
    if (solver.disprove(launcher)) continue;

    for (const rival of exposed) {
      const blame = blameFor(rival);
      if (comparison.isSettled(blame)) continue;
      const step = {
        holding: [rival, inSameCall],
        failing: comparison.above({ side, rung: cover, rival }, "effect"),
      };
      const plain = solver.solve({ ...step, isPlain: true, accept: (call) => !!commandOf(call) });
      const inner = plain.kind === "input" ? plain : solver.solve(step);
      if (inner.kind === "none") {
        ruledOut.add(rival);
        continue;
      }
      const changed = (call: Call) =>
        inner.kind === "input"
          ? launching(call, inner.input).find((both) => comparison.differs(both))
          : undefined;
      const outer = solver.solve({ ...launcher, accept: (call) => changed(call) !== undefined });
      const example = outer.kind === "input" && changed(outer.input);
      if (example) comparison.settle(blame, example);
      else comparison.leaveOpen(blame);
    }
  }
}

/** What a rule asks of the call as a whole, and so of a launcher and all that it launches. */
function callClaim(rule: Rule, policy: RulePolicy): StepClaim {
  const { tools, agents, platforms, env, absent } = rule.match;
  const match = { tools, agents, platforms, env, absent, effects: [], params: [], paths: [] };
  return matchClaim({ ...rule, match }, policy);
}

/** A call has the launcher as well as what it launches. */
const stricterOf = (a: StepRung, b: StepRung) =>
  severityOf({ action: a.outcome }) > severityOf({ action: b.outcome }) ? a : b;

const isRule = ({ isDoubt }: StepRung) => !isDoubt;
