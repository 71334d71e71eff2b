import { isIP } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../src/analysis/budget.js";
import { stepLadderOf } from "../../src/analysis/hardened/ladder.js";
import { sortOf, StepSolver, stepsOf } from "../../src/analysis/hardened/solver.js";
import { loadPolicy } from "../../src/load/load.js";
import { command } from "../support/calls.js";
import { everydayScript, hardenedCallWith } from "../support/hardened-calls.js";
import { ruleFileCase } from "../support/rule-files.js";
import { script } from "../support/scripts.js";
import { seeded } from "../support/seeded.js";

/** Proofs assume well-formed hosts. */
const isWellFormed = ({ part: { target } }) =>
  !target ||
  (/:|^[\d.]+$/.test(target.host)
    ? isIP(target.host) && !target.host.includes("ffff")
    : /^(?:[a-z\d_-]+\.)*[a-z][a-z\d_-]*$/.test(target.host));

const cases = ruleFileCase({
  maxRules: 8,
  calls: hardenedCallWith(fc.oneof(everydayScript, everydayScript, command, script)),
  more: { hardened: true },
});

test("no real step is proved impossible", () => {
  let tried = 0;
  fc.assert(
    fc.property(cases, ({ sources, options, calls }) => {
      const { policy } = loadPolicy(sources, options);
      const ladder = stepLadderOf(policy);
      const solver = new StepSolver(policy, new Budget(100_000));
      const seen = new Set();
      for (const call of calls) {
        for (const step of stepsOf(call, policy.programs).filter(isWellFormed)) {
          const holding = ladder.filter((rung) => rung.test(step));
          const sort = sortOf(step);
          const places = holding.map((rung) => ladder.indexOf(rung));
          if (seen.size === seen.add(`${sort} ${places.join()}`).size) continue;
          const failing = ladder.filter((rung) => !holding.includes(rung));
          const proof = solver.disprove({ holding, failing, sort });
          const because = proof?.map((rung) => ladder.indexOf(rung));
          expect(because, JSON.stringify({ call, sort, places })).toBeUndefined();
          tried++;
        }
      }
    }),
    seeded(40),
  );
  expect(tried).toBeGreaterThan(100);
});
