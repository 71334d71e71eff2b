import { inDomain, endsInDomain, hasDomainSuffix } from "../text/domains.js";
import { addKey, keyFilter, mayHaveKey, type KeyFilter } from "./key-filter.js";

/**
 * A trie of domains, read from the right. A node is known by the hash of its path, so the trie
 * needs no objects, and a look-up touches little memory.
 */
export interface DomainTrie<T> {
  /** Every domain, with a `?` after it. */
  readonly text: string;
  /**
   * A hash table of pairs: the number of a list, from 1, above `shift` bits of the hash; and where
   * the domain starts in `text`.
   */
  readonly slots: Int32Array;
  readonly shift: number;
  readonly lists: T[][];
  readonly filter: KeyFilter;
  /** Whether some domain ends in a digit. Few do, and then no address needs a look. */
  hasNumbers: boolean;
}

/** `values` has the value of each domain at the domain's own position. */
export function domainTrie<T>(
  domains: readonly string[],
  values: readonly T[] = [],
): DomainTrie<T> {
  const shift = Math.clz32(domains.length * 1.25 + 1);
  const trie: DomainTrie<T> = {
    text: `${domains.join("?")}?`,
    slots: new Int32Array(2 ** (33 - shift)),
    shift,
    lists: [],
    filter: keyFilter(domains.length * 8),
    hasNumbers: false,
  };
  const { slots, lists } = trie;
  const hashes = domains.map(hashOfDomain);
  let end = 0;
  let shared = 0;
  // Clashes wait for a second pass: a branch that is first taken late makes an engine start over.
  const clashes = new Int32Array(2 * domains.length);
  let count = 0;
  domains.forEach((domain, entry) => {
    const hash = hashes[entry] as number;
    const value = values[entry] as T;
    const start = end;
    end += domain.length + 1;
    addKey(trie.filter, hash);
    trie.hasNumbers ||= !endsInLetter(domain);
    const slot = slotWith(trie, hash, (hash >>> shift) * 2);
    clashes[count] = entry;
    clashes[count + 1] = start;
    count += slots[slot] ? 2 : 0;
    if (slots[slot]) return;
    // Neighbours with one value share a list, which a second value for either must not change.
    if (shared === 0 || lists[shared - 1]?.[0] !== value) shared = lists.push([value]);
    fillSlot(trie, slot, hash, shared);
    slots[slot + 1] = start;
  });
  for (let at = 0; at < count; at += 2) {
    const entry = clashes[at] as number;
    addClash(trie, domains[entry] as string, clashes[at + 1] as number, values[entry] as T);
  }
  return trie;
}

/** For a domain that is there already, or whose hash looks like another's. */
function addClash<T>(trie: DomainTrie<T>, domain: string, start: number, value: T): void {
  const { slots, shift, lists } = trie;
  const hash = hashOfDomain(domain);
  let slot = slotWith(trie, hash, (hash >>> shift) * 2);
  while (slots[slot] && domainIn(trie, slot) !== domain) slot = slotWith(trie, hash, slot + 2);
  const earlier = slots[slot] ? listIn(trie, slot) : [];
  if (earlier.length > 1) earlier.push(value);
  else fillSlot(trie, slot, hash, lists.push([...earlier, value]));
  slots[slot + 1] = start;
}

function fillSlot(trie: DomainTrie<unknown>, slot: number, hash: number, list: number): void {
  trie.slots[slot] = (list << trie.shift) | (hash & ((1 << trie.shift) - 1));
}

function endsInLetter(name: string): boolean {
  return name.charCodeAt(name.length - 1) > 0x39;
}

function childOf(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1);
}

function hashOfDomain(domain: string): number {
  const start = domain.startsWith("*") ? domain.indexOf(".") + 1 : 0;
  let hash = 0;
  for (let at = domain.length - 1; at >= start; at--) hash = childOf(hash, domain.charCodeAt(at));
  return hash;
}

/** The first slot, from `from` on, that is empty or may be this hash's. */
function slotWith({ slots, shift }: DomainTrie<unknown>, hash: number, from: number): number {
  for (let slot = from; ; slot += 2) {
    slot &= slots.length - 1;
    const held = slots[slot] ?? 0;
    if (held === 0 || (held ^ hash) << (32 - shift) === 0) return slot;
  }
}

function domainIn({ text, slots }: DomainTrie<unknown>, slot: number): string {
  const start = slots[slot + 1];
  return text.slice(start, text.indexOf("?", start));
}

function listIn<T>({ lists, slots, shift }: DomainTrie<T>, slot: number): T[] {
  return lists[((slots[slot] ?? 0) >>> shift) - 1] as T[];
}

/** Adds the values of the domains that `host` is in. */
export function findDomains<T>(trie: DomainTrie<T>, host: string, found: T[][]): T[][] {
  if (!trie.hasNumbers && !endsInLetter(host)) return found;
  let hash = 0;
  for (let at = host.length - 1; at >= -1; at--) {
    const code = at < 0 ? 0x2e : host.charCodeAt(at);
    if (code === 0x2e && mayHaveKey(trie.filter, hash)) {
      let slot = slotWith(trie, hash, (hash >>> trie.shift) * 2);
      for (; trie.slots[slot]; slot = slotWith(trie, hash, slot + 2)) {
        if (coversHost(domainIn(trie, slot), host)) found.push(listIn(trie, slot));
      }
    }
    hash = childOf(hash, code);
  }
  return found;
}

/** An entry is `name`, `*.name` for only its subdomains, or `**.name` for hardened mode's `name`. */
export function coversHost(entry: string, host: string): boolean {
  if (!entry.startsWith("*")) return inDomain(host, entry);
  if (entry.startsWith("*.")) return hasDomainSuffix(host, entry.slice(1));
  return endsInDomain(host, entry.slice(3));
}

/** One rule's domains. The trie is built when it is first needed, which for most rules is never. */
export interface DomainSet {
  readonly domains: readonly string[];
  trie: DomainTrie<unknown> | undefined;
}

export function domainSet(domains: readonly string[]): DomainSet {
  return { domains, trie: undefined };
}

export function inDomains(host: string, set: DomainSet): boolean {
  return findDomains((set.trie ??= domainTrie(set.domains)), host, []).length > 0;
}
