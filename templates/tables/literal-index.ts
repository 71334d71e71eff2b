/**
 * Finds every key that occurs in a text, in one pass (Aho-Corasick). A key's `^` and `$` stand for
 * the edges of the text or of a shell word. Characters share 32 classes, and quotes are skipped, so
 * it may find a key that is not there, but never misses one: callers confirm.
 */
export interface LiteralIndex<T> {
  /** Rows of 32 next states. A state is its row's offset, inverted when keys end there. */
  readonly next: Int32Array;
  readonly endings: readonly (Ending<T> | undefined)[];
}

/** The values of the key that ends at a state, and a link to those of shorter keys that end there. */
interface Ending<T> {
  readonly values: T[];
  shorter: Ending<T> | undefined;
}

const CLASSES = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return "\"'\\".includes(char) ? -1 : "^$ \t\n;|&<>".includes(char) ? 0 : code & 31;
});

/** Both cases of a letter share a class, as do `s` and `k` with the signs that fold to them. */
function classOf(code: number): number {
  if (code < 128) return CLASSES[code] ?? 0;
  return code === 0x17f ? 19 : code === 0x212a ? 11 : code & 31;
}

export function literalIndex<T>(
  values: readonly T[],
  keysOf: (value: T) => readonly string[] | undefined,
): LiteralIndex<T> {
  let next = new Int32Array(256);
  const endings: (Ending<T> | undefined)[] = [undefined];
  for (const value of values) {
    for (const key of keysOf(value) ?? []) {
      let state = 0;
      for (let at = 0; at < key.length; at++) {
        const kind = classOf(key.charCodeAt(at));
        if (kind < 0) continue;
        if (endings.length * 32 === next.length) next = doubled(next);
        state = next[state + kind] ||= (endings.push(undefined) - 1) * 32;
      }
      const ending = (endings[state >> 5] ??= { values: [], shorter: undefined });
      if (ending.values.at(-1) !== value) ending.values.push(value);
    }
  }
  const index = { next: next.slice(0, endings.length * 32), endings };
  linkSuffixes(index.next, endings);
  return index;
}

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Turns the trie into an automaton: a missing edge goes where the longest suffix's edge goes. */
function linkSuffixes<T>(next: Int32Array, endings: (Ending<T> | undefined)[]): void {
  const queue = [0, 0];
  for (let at = 0; at < queue.length; at += 2) {
    const state = queue[at] ?? 0;
    const suffix = queue[at + 1] ?? 0;
    for (let kind = 0; kind < 32; kind++) {
      const child = next[state + kind] ?? 0;
      const fallback = state === 0 ? 0 : (next[suffix + kind] ?? 0);
      if (child === 0) {
        next[state + kind] = fallback;
        continue;
      }
      const shorter = fallback < 0 ? endings[~fallback >> 5] : undefined;
      const ending = (endings[child >> 5] ??= shorter);
      if (ending && ending !== shorter) ending.shorter = shorter;
      if (ending) next[state + kind] = ~child;
      queue.push(child, fallback < 0 ? ~fallback : fallback);
    }
  }
}

/** Adds the values of each key in the text. The empty key is in every text. */
export function findLiterals<T>(index: LiteralIndex<T>, text: string, found: T[][]): void {
  const { next, endings } = index;
  if (endings[0]) found.push(endings[0].values);
  let state = 0;
  for (let at = -1; at <= text.length; at++) {
    const kind = at < 0 || at === text.length ? 0 : classOf(text.charCodeAt(at));
    if (kind < 0) continue;
    state = next[state + kind] ?? 0;
    if (state >= 0) continue;
    state = ~state;
    for (let ending = endings[state >> 5]; ending; ending = ending.shorter) {
      if (found[found.length - 1] !== ending.values) found.push(ending.values);
    }
  }
}

/** Each value once, however often a long text repeats its keys. */
export function distinctValues<T>(found: T[][]): T[] {
  return [...new Set([...new Set(found)].flat())];
}
