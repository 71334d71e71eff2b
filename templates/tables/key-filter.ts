/**
 * A Bloom filter over 32-bit keys, with two bits in one word for each. It is small enough to stay
 * in the processor's cache, so that a look-up which finds nothing seldom reads the table behind it.
 */
export type KeyFilter = Int32Array;

export function keyFilter(bits: number): KeyFilter {
  return new Int32Array(2 ** Math.max(27 - Math.clz32(bits), 3));
}

export function shiftFor(filter: KeyFilter): number {
  return Math.clz32(filter.length) + 1;
}

export function addKey(filter: KeyFilter, key: number): void {
  const hash = Math.imul(key, 0x9e3779b1);
  const word = hash >>> shiftFor(filter);
  filter[word] = (filter[word] ?? 0) | (1 << (hash >> 7)) | (1 << (hash >> 12));
}

/** A loop over many keys does well to work out `shift` once. */
export function mayHaveKey(filter: KeyFilter, key: number, shift = shiftFor(filter)): boolean {
  const hash = Math.imul(key, 0x9e3779b1);
  const word = filter[hash >>> shift] ?? 0;
  return ((word >> (hash >> 7)) & (word >> (hash >> 12)) & 1) === 1;
}
