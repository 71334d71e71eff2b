import { HELPER_LIST, type Helper } from "#helpers";

export type { Helper };
export type Helpers = ReadonlyMap<string, Helper>;

/** The declarations of `templates/`, which are read and formatted when the package is built. */
export const HELPERS: Helpers = new Map(HELPER_LIST.map((helper) => [helper.name, helper]));

/** The helpers that `words` name and all that those need, in the order of the templates. */
export function link(all: Helpers, words: Iterable<string>): Helper[] {
  const wanted = reachedFrom(all, words);
  const ordered = new Set<Helper>();
  const add = (helper: Helper) => {
    // A constant cannot be used before its line, as a function can.
    const earlier = helper.kind === "constant" ? reachedFrom(all, helper.needs) : [];
    for (const other of earlier) if (other.kind === "constant" && other !== helper) add(other);
    ordered.add(helper);
  };
  for (const helper of all.values()) if (wanted.has(helper)) add(helper);
  return [...ordered];
}

function reachedFrom(all: Helpers, words: Iterable<string>): Set<Helper> {
  const names = new Set(words);
  for (const name of names) for (const need of all.get(name)?.needs ?? []) names.add(need);
  return new Set([...names].flatMap((name) => all.get(name) ?? []));
}
