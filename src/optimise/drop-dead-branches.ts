import { isAlways, isNever } from "../ir/logic.js";
import type { Search } from "../ir/program.js";

/** Drops the branches that never hold, and those after one that always does. */
export function dropDeadBranches(search: Search): Search {
  const last = search.findIndex(({ condition }) => isAlways(condition));
  const reachable = last < 0 ? search : search.slice(0, last + 1);
  return reachable.filter(({ condition }) => !isNever(condition));
}
