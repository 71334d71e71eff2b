import { ruleIndexOf } from "../explain/rule-labels.js";
import { isFromPack, type Loaded } from "../../load/load.js";
import type { Result } from "./run.js";

export interface Coverage {
  /** By enabled rule, the number of passing cases that it decides. A pack has cases of its own. */
  hits: Map<number, number>;
  /** The enabled rules that decide no case. */
  missed: number[];
}

export function enabledRules({ policy, origins }: Loaded): number[] {
  return [...origins.keys()].filter(
    (index) => policy.kind === "rulebook" || policy.rules[index]?.enabled,
  );
}

export function coverageOf(loaded: Loaded, results: Result[]): Coverage {
  const own = enabledRules(loaded).filter((index) => !isFromPack(loaded, index));
  const hits = new Map(own.map((index) => [index, 0]));
  for (const { decision } of results.filter(({ passed }) => passed)) {
    const index = ruleIndexOf(loaded, decision);
    if (index !== null && hits.has(index)) hits.set(index, (hits.get(index) ?? 0) + 1);
  }
  return { hits, missed: [...hits.keys()].filter((index) => hits.get(index) === 0) };
}
