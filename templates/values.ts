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

/** Shared, and never changed. A frozen list would be of another kind, and slow every loop over it. */
export const NONE: never[] = [];

export function stringsIn(value: unknown): string[] {
  if (!Array.isArray(value)) return NONE;
  for (let at = 0; at < value.length; at++) {
    if (typeof value[at] !== "string") return value.filter((item) => typeof item === "string");
  }
  return value as string[];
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
