import type { Policy } from "../../policy/policy.js";
import { kindOf } from "../../analysis/ladder.js";
import { changeFinder, inReviewOrder, winnersOf } from "./changes.js";
import type { Change } from "./types.js";

export interface Replay {
  total: number;
  changed: number;
  /** For each pair of an old and a new rule: the first input, and how many there were. */
  changes: (Change & { count: number })[];
}

/** Counts the real inputs that would be decided differently. */
export async function replay(
  before: Policy,
  after: Policy,
  inputs: AsyncIterable<object>,
): Promise<Replay> {
  const changeFor = changeFinder(before, after, kindOf(before));
  const groups = new Map<string, Replay["changes"][number]>();
  let [total, changed] = [0, 0];
  for await (const input of inputs) {
    total++;
    const change = changeFor(input);
    if (!change) continue;
    changed++;
    const key = winnersOf(change);
    const group = groups.get(key) ?? { ...change, count: 0 };
    groups.set(key, { ...group, count: group.count + 1 });
  }
  return {
    total,
    changed,
    changes: inReviewOrder([...groups.values()].sort((a, b) => b.count - a.count)),
  };
}
