// A rule can take a step that does not count for it, and so hide that step from a later guard.
// The call changes only if all its other steps go to milder rules, which no proposal for one step sees to.
import { commandOf } from "../../analysis/hardened/covers.js";
import type { StepRung } from "../../analysis/hardened/ladder.js";
import type { Sort } from "../../analysis/hardened/shapes.js";
import { stepsOf } from "../../analysis/hardened/solver.js";
import type { Surroundings } from "../../analysis/hardened/surroundings.js";
import { PROJECT } from "../../analysis/hardened/wishes.js";
import { severityOf } from "../../analysis/severity.js";
import type { Call } from "../../policy/module.js";
import { opposite } from "./edits.js";
import type { StepComparison, StepPair } from "./step-comparison.js";

const MOST_SURROUNDINGS = 4;

/** Looks again for an example of a pair that was left open, among calls whose other steps are mild. */
export function askAboutHiddenGuard(comparison: StepComparison, pair: StepPair, sort: Sort): void {
  let count = 0;
  for (const surroundings of mildSurroundings(comparison, pair, sort)) {
    comparison.ask(pair, { sort, surroundings });
    if (comparison.isSettled(pair) || ++count === MOST_SURROUNDINGS) return;
  }
}

/** For each rule above the hiding one that is milder than the hidden one, where it decides. */
function* mildSurroundings(
  comparison: StepComparison,
  { side, rung, rival }: StepPair,
  sort: Sort,
): Generator<Surroundings> {
  const [hidingSide, hiding, hidden] =
    rung.outcome === "allow" ? [side, rung, rival] : [opposite(side), rival, rung];
  const { solver, policies } = comparison;
  const above = comparison
    .laddersFor("effect")
    .sides[hidingSide].filter(
      ({ isDoubt, ruleIndex }) =>
        !isDoubt && (ruleIndex ?? Infinity) < (hiding.ruleIndex ?? Infinity),
    );
  const isOfUse = ({ ruleIndex, outcome }: StepRung) =>
    severityOf({ action: outcome }) < severityOf({ action: hidden.outcome }) &&
    (sort === "command" || !!policies[hidingSide].rules[ruleIndex ?? -1]?.match.paths.length);

  for (const [at, milder] of above.entries()) {
    if (!isOfUse(milder)) continue;
    const surroundingsOf = (given: Call): Surroundings | undefined => {
      const launched = commandOf(given);
      const steps = stepsOf({ cwd: PROJECT, ...given }, solver.programs);
      const step = steps.find((one) => !one.part.path && milder.test(one));
      if (launched === undefined || !step) return undefined;
      if (sort === "command") return { launched };
      const folder = step.effect?.path;
      return folder === undefined ? undefined : { folder };
    };
    const answer = solver.solve({
      holding: [milder],
      failing: above.slice(0, at),
      isPlain: true,
      accept: (call) => surroundingsOf(call) !== undefined,
    });
    const found = answer.kind === "input" && surroundingsOf(answer.input);
    if (found) yield found;
  }
}
