import { diffArrays } from "diff";
import { groupsBy } from "./groups.js";

/** Past this many edits, aligning takes long, and every item counts as moved. */
const MOST_EDITS = 2000;

export interface Pairing<Item> {
  before?: Item;
  after?: Item;
  /** Whether the item has changed places with others. */
  isMoved: boolean;
}

/**
 * Finds which rule, or which policy, became which. Each of `keys` pairs the
 * items that the ones before it left over.
 */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  keys: ((item: Item) => unknown)[],
): Pairing<Item>[] {
  const origins = new Map<Item, Item>();
  const taken = new Set<Item>();
  for (const keyOf of keys) {
    const waiting = groupsBy(before.filter((item) => !taken.has(item)).reverse(), keyOf);
    for (const item of after.filter((one) => !origins.has(one))) {
      const origin = waiting.get(keyOf(item))?.pop();
      if (!origin) continue;
      taken.add(origin);
      origins.set(item, origin);
    }
  }
  const parts = diffArrays(
    before.filter((item) => taken.has(item)),
    after.flatMap((item) => origins.get(item) ?? []),
    { maxEditLength: MOST_EDITS },
  );
  const inPlace = new Set(
    parts?.flatMap(({ added, removed, value }) => (added || removed ? [] : value)),
  );
  return [
    ...after.map((item) => {
      const origin = origins.get(item);
      return {
        after: item,
        ...(origin && { before: origin }),
        isMoved: !!origin && !inPlace.has(origin),
      };
    }),
    ...before.filter((item) => !taken.has(item)).map((item) => ({ before: item, isMoved: false })),
  ];
}
