import type { Search } from "../ir/program.js";
import { chooseKeys } from "./key-chooser.js";

/** Up to here, trying every rule costs no more than the look-ups would. */
const MOST_STRAIGHT_LINE_RULES = 50;

/** Gives each rule of a large policy the keys by which a call finds it. */
export function indexRules(search: Search): Search {
  if (search.length <= MOST_STRAIGHT_LINE_RULES) return search;
  const keys = chooseKeys(search.map(({ condition }) => condition));
  if (keys.every((option) => option === undefined)) return search;
  return search.map((branch, at) => ({ ...branch, keys: keys[at] ?? [] }));
}
