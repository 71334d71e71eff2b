import { addTo } from "../values.js";
import { addKey, keyFilter, mayHaveKey, shiftFor, type KeyFilter } from "./key-filter.js";

/**
 * Finds short keys in a text in one pass, by sliding a window of six characters over it. A key has
 * six characters, three or none. Its `^` and `$` stand for the edges of the text or of a shell word.
 * Characters share 32 classes, and quotes are skipped, so a key may be found that is not there, but
 * none is ever missed: callers confirm.
 */
export interface TextIndex<T> {
  readonly values: Map<number, T[]>;
  readonly filter: KeyFilter;
  readonly hasShortKeys: boolean;
  /** The values of the empty key, which every text has. */
  readonly always: T[] | undefined;
}

/** Quotes have no class, and all that ends a shell word has class 0. */
const ASCII_CLASSES = /* @__PURE__ */ asciiClasses();

function asciiClasses(): Int8Array {
  const classes = new Int8Array(128);
  for (let code = 0; code < 128; code++) classes[code] = code & 31;
  for (const char of "^$ \t\n;|&<>") classes[char.charCodeAt(0)] = 0;
  for (const char of "\"'\\") classes[char.charCodeAt(0)] = -1;
  return classes;
}

/** Both cases of a letter share a class, as do `s` and `k` with the signs that fold to them. */
function classOf(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (code < 128) return ASCII_CLASSES[code] ?? 0;
  return code === 0x17f ? 19 : code === 0x212a ? 11 : code & 31;
}

/** `values` has the value of each key at the key's own position. */
export function textIndex<T>(keys: readonly string[], values: readonly T[]): TextIndex<T> {
  const filter = keyFilter(keys.length * 32);
  const byWindow = new Map<number, T[]>();
  keys.forEach((key, entry) => {
    let window = key === "" ? -1 : 0;
    for (let at = 0; at < key.length; at++) window = (window << 5) | classOf(key, at);
    addKey(filter, window);
    addTo(byWindow, window, values[entry] as T);
  });
  const hasShortKeys = keys.some((key) => key.length === 3);
  return { values: byWindow, filter, hasShortKeys, always: byWindow.get(-1) };
}

/** Adds the values of each key that is in the text, from a place on. */
export function findTexts<T>(index: TextIndex<T>, text: string, found: T[][], from = 0): void {
  const { values, filter, hasShortKeys, always } = index;
  if (always) addOnce(found, always);
  const shift = shiftFor(filter);
  const { length } = text;
  let window = 0;
  for (let at = from; at <= length; at++) {
    const kind = at < length ? classOf(text, at) : 0;
    if (kind < 0) continue;
    window = ((window << 5) | kind) & 0x3fffffff;
    if (mayHaveKey(filter, window, shift)) addOnce(found, values.get(window));
    if (hasShortKeys && mayHaveKey(filter, window & 0x7fff, shift)) {
      addOnce(found, values.get(window & 0x7fff));
    }
  }
}

function addOnce<T>(found: T[][], values: T[] | undefined): void {
  if (values && found.at(-1) !== values) found.push(values);
}

/** Each value once, however often a long text repeats its keys. */
export function distinctValues<T>(found: T[][]): T[] {
  return [...new Set([...new Set(found)].flat())];
}

/** All the keys of some items, and beside each the item that it leads to. */
export function keysAndItems<T>(
  items: readonly T[],
  keysOf: (item: T) => readonly string[] | undefined,
): [string[], T[]] {
  const lists = items.map((item) => keysOf(item) ?? []);
  const keys = new Array<string>(lists.reduce((count, list) => count + list.length, 0));
  const owners = new Array<T>(keys.length);
  let entry = 0;
  lists.forEach((list, at) => {
    owners.fill(items[at] as T, entry, entry + list.length);
    for (let index = 0; index < list.length; index++) keys[entry++] = list[index] ?? "";
  });
  return [keys, owners];
}
