import { inDomain } from "../text/domains.js";

/**
 * A trie of domains, read from the right. A node is known by the hash of its path, so the trie
 * needs no objects: `heads` and `next` chain the entries whose hashes share their top bits.
 */
export interface DomainTrie<T> {
  readonly values: readonly T[];
  readonly hashes: Int32Array;
  readonly heads: Int32Array;
  readonly next: Int32Array;
  readonly shift: number;
}

export function domainTrie<T>(domains: readonly string[], values: readonly T[]): DomainTrie<T> {
  const shift = Math.clz32(domains.length | 1) - 1;
  const heads = new Int32Array(2 ** (32 - shift)).fill(-1);
  const hashes = new Int32Array(domains.length);
  const next = new Int32Array(domains.length);
  domains.forEach((domain, entry) => {
    const start = domain.startsWith("*.") ? 2 : 0;
    let hash = 0;
    for (let at = domain.length - 1; at >= start; at--) hash = childOf(hash, domain.charCodeAt(at));
    hashes[entry] = hash;
    next[entry] = heads[hash >>> shift] ?? -1;
    heads[hash >>> shift] = entry;
  });
  return { values, hashes, heads, next, shift };
}

function childOf(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1);
}

/** Adds the values of the domains that `host` may be in. Hashes can collide: callers confirm. */
export function findDomains<T>(trie: DomainTrie<T>, host: string, found: T[]): T[] {
  const { values, hashes, heads, next, shift } = trie;
  let hash = 0;
  for (let at = host.length - 1; at >= -1; at--) {
    const code = at < 0 ? 0x2e : host.charCodeAt(at);
    if (code === 0x2e) {
      for (let entry = heads[hash >>> shift] ?? -1; entry >= 0; entry = next[entry] ?? -1) {
        if (hashes[entry] === hash) found.push(values[entry] as T);
      }
    }
    hash = childOf(hash, code);
  }
  return found;
}

export function domainSet(domains: readonly string[]): DomainTrie<string> {
  return domainTrie(domains, domains);
}

export function inDomains(host: string, set: DomainTrie<string>): boolean {
  return findDomains(set, host, []).some((domain) => inDomain(host, domain));
}
