import { respellings } from "../analysis/respell.js";
import { Solver } from "../analysis/solver.js";
import { reachability } from "../check/reachability.js";
import { ruleIndexOf, ruleTitle } from "../explain/rule-labels.js";
import { deciderOf } from "../interpreter/interpreter.js";
import type { Loaded } from "../load/load.js";
import { expectationOf, type Result } from "./run.js";

export interface Coverage {
  /** By enabled rule, the number of cases that it decides. */
  hits: Map<number, number>;
  /** A rule has no proposal if it decides no input, or if none was found. */
  missed: { ruleIndex: number; proposal?: { name: string; input: object; expect: object } }[];
}

export function enabledRules({ policy, origins }: Loaded): number[] {
  return [...origins.keys()].filter(
    (index) => policy.kind === "rulebook" || policy.rules[index]?.enabled,
  );
}

export function coverageOf(loaded: Loaded, results: Result[]): Coverage {
  const hits = new Map(enabledRules(loaded).map((index) => [index, 0]));
  for (const { decision } of results) {
    const index = ruleIndexOf(loaded, decision);
    if (index !== null) hits.set(index, (hits.get(index) ?? 0) + 1);
  }
  const unreached = [...hits].filter(([, count]) => count === 0);
  const examples =
    unreached.length > 0 ? reachability(loaded.policy, new Solver()).examples : undefined;
  const decide = deciderOf(loaded.policy);
  const missed = unreached.map(([ruleIndex]) => {
    const example = examples?.get(ruleIndex);
    // An example is for exact mode. In hardened mode, another spelling may be the one that gets there.
    const input = (example ? [example, ...respellings(example)] : []).find(
      (one) => ruleIndexOf(loaded, decide(one)) === ruleIndex,
    );
    if (!input) return { ruleIndex };
    return {
      ruleIndex,
      proposal: { name: ruleTitle(loaded, ruleIndex), input, expect: expectationOf(decide(input)) },
    };
  });
  return { hits, missed };
}
