export type Group<Item> = [Item, ...Item[]];

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupsBy<Item, Key>(
  items: Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function grouped<Item>(items: Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  return [...groupsBy(items, keyOf).values()];
}
