import { inDomain } from "../text/domains.js";

/**
 * A trie of domains, read from the right. A node is known by the hash of its path, so the trie
 * needs no objects. `heads` and `next` chain the entries, counted from 1, whose hashes start alike.
 * A head's low byte has a bit for each hash in its chain, so that a miss reads nothing more.
 */
export interface DomainTrie<T> {
  readonly domains: readonly string[];
  readonly values: readonly T[];
  readonly heads: Int32Array;
  readonly next: Int32Array;
  readonly shift: number;
  /** Whether some domain ends in a digit. Few do, and then no address needs a look. */
  readonly hasNumbers: boolean;
}

export function domainTrie<T>(domains: readonly string[], values: readonly T[]): DomainTrie<T> {
  const shift = Math.clz32(domains.length | 1);
  const heads = new Int32Array(2 ** (32 - shift));
  const next = new Int32Array(domains.length);
  let hasNumbers = false;
  domains.forEach((domain, entry) => {
    hasNumbers ||= !endsInLetter(domain);
    const start = domain[0] === "*" ? domain.indexOf(".") + 1 : 0;
    let hash = 0;
    for (let at = domain.length - 1; at >= start; at--) hash = childOf(hash, domain.charCodeAt(at));
    const head = heads[hash >>> shift] ?? 0;
    next[entry] = head >> 8;
    heads[hash >>> shift] = ((entry + 1) << 8) | (head & 255) | markOf(hash);
  });
  return { domains, values, heads, next, shift, hasNumbers };
}

function endsInLetter(name: string): boolean {
  return name.charCodeAt(name.length - 1) > 0x39;
}

function childOf(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1);
}

function markOf(hash: number): number {
  return 1 << ((hash >> 8) & 7);
}

/** Adds the values of the domains that `host` is in. */
export function findDomains<T>(trie: DomainTrie<T>, host: string, found: T[]): T[] {
  const { domains, values, heads, next, shift } = trie;
  if (!trie.hasNumbers && !endsInLetter(host)) return found;
  let hash = 0;
  for (let at = host.length - 1; at >= -1; at--) {
    const code = at < 0 ? 0x2e : host.charCodeAt(at);
    const head = code === 0x2e ? (heads[hash >>> shift] ?? 0) : 0;
    for (let entry = head & markOf(hash) && head >> 8; entry-- > 0; entry = next[entry] ?? 0) {
      const domain = domains[entry] ?? "";
      // Only an entry that starts at this label, or a long host would test the same ones again.
      const isHere =
        domain.length - (domain[0] === "*" ? domain.indexOf(".") : -1) === host.length - at;
      if (isHere && inDomain(host, domain)) found.push(values[entry] as T);
    }
    hash = childOf(hash, code);
  }
  return found;
}

export function domainSet(domains: readonly string[]): DomainTrie<string> {
  return domainTrie(domains, domains);
}

export function inDomains(host: string, set: DomainTrie<string>): boolean {
  return findDomains(set, host, []).length > 0;
}
