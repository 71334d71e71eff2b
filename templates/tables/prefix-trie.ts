/** A node maps the next character to its child. An empty node ends a prefix. */
export type PrefixTrie = Map<number, PrefixTrie>;

/** No prefix may start with another. */
export function prefixTrie(prefixes: readonly string[]): PrefixTrie {
  const root: PrefixTrie = new Map();
  for (const prefix of prefixes) {
    let node = root;
    for (let at = 0; at < prefix.length; at++) {
      const child: PrefixTrie = node.get(prefix.charCodeAt(at)) ?? new Map<number, PrefixTrie>();
      node.set(prefix.charCodeAt(at), child);
      node = child;
    }
  }
  return root;
}

export function hasPrefixIn(text: string, trie: PrefixTrie): boolean {
  let node: PrefixTrie | undefined = trie;
  for (let at = 0; node && node.size > 0; at++) node = node.get(text.charCodeAt(at));
  return node !== undefined;
}
