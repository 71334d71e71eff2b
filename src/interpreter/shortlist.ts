/** Shorter lists are quicker to try in full. */
const SHORTEST_FILED = 50;

/**
 * Makes a function that picks the patterns of a long list that are worth trying: those filed under
 * one of an input's keys, and those that have no key. It decides no match itself.
 */
export function shortlister(
  keyOf: (pattern: string) => string | undefined,
): (patterns: string[], keys: () => string[]) => string[] {
  const files = new WeakMap<string[], Map<string | undefined, string[]>>();
  const filed = (patterns: string[]) => {
    const file = new Map<string | undefined, string[]>();
    for (const pattern of patterns) {
      const key = keyOf(pattern);
      if (!file.get(key)?.push(pattern)) file.set(key, [pattern]);
    }
    files.set(patterns, file);
    return file;
  };
  return (patterns, keys) => {
    if (patterns.length < SHORTEST_FILED) return patterns;
    const file = files.get(patterns) ?? filed(patterns);
    return [...keys(), undefined].flatMap((key) => file.get(key) ?? []);
  };
}
