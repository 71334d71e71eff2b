import { identityOf, isAlways, isNever } from "../ir/logic.js";
import type { Search } from "../ir/program.js";

/** Drops the branches that never hold, repeat an earlier one, or follow one that always holds. */
export function dropDeadBranches(search: Search): Search {
  const last = search.findIndex(({ condition }) => isAlways(condition));
  const seen = new Set<string>();
  return (last < 0 ? search : search.slice(0, last + 1)).filter(({ condition }) => {
    const isNew = seen.size < seen.add(identityOf(condition)).size;
    return isNew && !isNever(condition);
  });
}
