import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { hardenedExamples } from "../../analysis/hardened/fates.js";
import { StepSolver } from "../../analysis/hardened/solver.js";
import type { InputKind } from "../../analysis/inputs.js";
import { kindOf, clausesOf } from "../../analysis/clauses.js";
import { examplesAt } from "../../analysis/reach.js";
import { respellings } from "../../analysis/respell.js";
import { Solver } from "../../analysis/solver.js";
import { reachFinder } from "../explain/steps.js";
import type { Loaded } from "../../load/load.js";
import type { Policy } from "../../policy/policy.js";
import { mutantsOf } from "./mutants.js";

interface Verification {
  runs: number;
  /** The rules that decided some input, or a step of one. */
  reached: Set<number>;
  counterexample?: { fn: string; input: object; module: unknown; interpreter: unknown };
}

/** Compares a module with the interpreter, on an example of each rule and on inputs near those. */
export function verify(
  loaded: Loaded,
  module: Record<string, unknown>,
  { runs, seed }: { runs: number; seed: number },
): Verification {
  const { policy } = loaded;
  const kinds: InputKind[] =
    policy.kind === "rules" && policy.rules.some(({ match }) => match.network)
      ? ["call", "connection"]
      : [kindOf(policy)];
  const deciders = {
    decide: reachFinder(loaded, false),
    decideConnection: reachFinder(loaded, true),
  };
  const reached = new Set<number>();
  const answersTo = ([kind, input]: [InputKind, object]) => {
    const fn = kind === "connection" ? "decideConnection" : "decide";
    const { decision: interpreter, reached: rules } = deciders[fn](input);
    for (const index of rules) reached.add(index);
    try {
      return {
        fn,
        input,
        module: (module[fn] as (input: object) => unknown)(structuredClone(input)),
        interpreter,
      };
    } catch (error) {
      return { fn, input, module: `threw ${String(error)}`, interpreter };
    }
  };

  const pools = kinds.map((kind) => ({ kind, examples: examplesOf(policy, kind) }));
  const inputs = fc.oneof(
    ...pools.map(({ kind, examples }) => ({
      weight: kind === "connection" ? 1 : 5,
      arbitrary: fc.tuple(fc.constant(kind), mutantsOf(examples)),
    })),
  );
  const examples = pools.flatMap((pool) =>
    pool.examples.map((input): [[InputKind, object]] => [[pool.kind, input]]),
  );
  const agree = (given: [InputKind, object]) => {
    const { module: own, interpreter } = answersTo(given);
    // A module's facts may hold objects that have no prototype.
    return isDeepStrictEqual(policy.kind === "rulebook" ? structuredClone(own) : own, interpreter);
  };
  const { numRuns, counterexample } = fc.check(fc.property(inputs, agree), {
    seed,
    examples,
    numRuns: examples.length + runs,
  });
  return {
    runs: numRuns,
    reached,
    ...(counterexample && { counterexample: answersTo(counterexample[0]) }),
  };
}

function examplesOf(policy: Policy, kind: InputKind): object[] {
  if (kind === "call" && policy.kind === "rules" && policy.hardened) {
    const calls = hardenedExamples(policy, new StepSolver(policy));
    return [...calls, ...calls.flatMap(respellings), {}];
  }
  const solver = new Solver();
  const clauses = clausesOf(policy, kind);
  // A shadowed rule's own example shows whether the module has the rules in the right order.
  const examples = clauses.flatMap((_, at) => examplesAt(solver, kind, clauses, at).slice(0, 1));
  return [...examples, {}];
}
