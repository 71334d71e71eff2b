import type { Condition } from "../ir/condition.js";
import type { IndexKey } from "../ir/program.js";
import { keyOptions, significantLength, type KeyOption } from "./key-options.js";

/** In the units of a key's cost: a look-up in a long text costs about as much as trying thirty rules. */
const COST_OF_INDEX = 1024;

/** In hardened mode, all but these have texts that are long, or slow to work out. */
function isCostly(index: string): boolean {
  return !["tool", "effect", "doubt", "program", "domain", "block"].includes(index);
}

/**
 * For each condition, the keys that should lead to it: those that few others share and that few
 * inputs have. A condition that no key can stand for gets undefined.
 */
export function chooseKeys(
  conditions: Condition[],
  index?: string,
  hasSteps = false,
): (KeyOption | undefined)[] {
  const uses = new Map<string, number>();
  const idOf = ({ index, key }: IndexKey) => `${index} ${key}`;
  // Counts are rounded to powers of two, so that one more rule seldom changes another's keys.
  const costOf = (key: IndexKey) =>
    2 ** Math.floor(Math.log2(uses.get(idOf(key)) ?? 1)) * commonness(key) +
    (hasSteps && isCostly(key.index) && !needed.has(key.index) ? COST_OF_INDEX : 0);
  let needed = new Set<string>();
  const cheapest = (options: KeyOption[]) => {
    if (options.length < 2) return options[0];
    const costs = options.map((keys) => keys.reduce((most, key) => Math.max(most, costOf(key)), 0));
    return options[costs.reduce((best, cost, at) => (cost < (costs[best] ?? 0) ? at : best), 0)];
  };
  const countEach = (options: KeyOption[]) => {
    if (options.length < 2) return options[0];
    for (const id of options.flat().map(idOf)) uses.set(id, (uses.get(id) ?? 0) + 1);
    return options[0];
  };

  const pick = (choose: typeof cheapest) =>
    conditions.map((condition) => choose(keyOptions(condition, { choose, cut: windowsOf }, index)));
  pick(countEach);
  const chosen = pick(cheapest);
  if (!hasSteps) return chosen;
  // An index that one rule needs anyway is free for the others.
  needed = new Set(chosen.flatMap((keys = []) => keys.map(({ index }) => index)));
  return pick(cheapest);
}

/** Every stretch of a literal that `textIndex` could hold. It skips quotes, and so do these. */
function windowsOf(literal: string): string[] {
  const text = literal.replace(/["'\\]/g, "");
  const width = text.length >= 6 ? 6 : 3;
  return Array.from({ length: text.length - width + 1 }, (_, at) => text.slice(at, at + width));
}

/** A guess at how many inputs have the key. Every call has a tool and an agent, from a short list. */
function commonness({ index, key }: IndexKey): number {
  if (index === "domain" || index === "block") return 1;
  const isEverywhere =
    ["tool", "agent", "effect", "doubt"].includes(index) || index.startsWith("env.");
  return (isEverywhere ? 4 : 1) * (1 + 64 / 2 ** significantLength(key));
}
