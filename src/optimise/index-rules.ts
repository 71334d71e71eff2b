import type { Condition } from "../ir/condition.js";
import { all, conjunctsOf } from "../ir/logic.js";
import type { IndexKey, Program, Search } from "../ir/program.js";
import { chooseKeys } from "./key-chooser.js";

/** Up to here, trying every rule costs little more than the look-ups would, and reads better. */
const MOST_STRAIGHT_LINE_RULES = 50;

/** Gives each rule of a large policy the keys by which a call finds it. */
export function indexRules(program: Program): Program {
  if (program.kind !== "rules") return program;
  const { call, doubt, connection } = program.searches;
  if (call.length <= MOST_STRAIGHT_LINE_RULES) return program;
  const indexed = (search: Search) => withKeys(search, program.hasSteps);
  return {
    ...program,
    searches: { call: indexed(call), doubt: indexed(doubt), connection: indexed(connection) },
  };
}

function withKeys(search: Search, hasSteps: boolean): Search {
  const chosen = chooseKeys(
    search.map(({ condition }) => condition),
    undefined,
    hasSteps,
  );
  return search.map((branch, at) => {
    const keys = chosen[at] ?? [];
    const unproved = conjunctsOf(branch.condition).filter((test) => !isProvedBy(keys, test));
    return { ...branch, keys, condition: all(unproved) };
  });
}

/** The indexes of domains and blocks are exact, so a rule found there need not look again. */
function isProvedBy(keys: IndexKey[], test: Condition): boolean {
  if (test.kind === "some") return isProvedBy(keys, test.where);
  if (test.kind !== "domains" && test.kind !== "blocks") return false;
  const [kind, list] = test.kind === "domains" ? ["domain", test.domains] : ["block", test.blocks];
  return keys.length > 0 && keys.every(({ index, key }, at) => index === kind && key === list[at]);
}
