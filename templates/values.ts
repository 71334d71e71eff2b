export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function ownValue(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function stringOr(value: unknown, fallback: string): string {
  return typeof value === "string" ? value : fallback;
}

/** Shared, and never changed. Made so, it is of the same kind to an engine as a list of objects. */
export const NONE = /* @__PURE__ */ [""].slice(1) as never[];

export function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : NONE;
}

/** Adds to a list. Most hold one item, for which `push` would reserve seventeen. */
export function append<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

export function addTo<Key, T>(lists: Map<Key, T[]>, key: Key, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
