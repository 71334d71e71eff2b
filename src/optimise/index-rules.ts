import type { Condition } from "../ir/condition.js";
import { all, conjunctsOf } from "../ir/logic.js";
import { isTable, type Branch, type IndexKey, type Program, type Search } from "../ir/program.js";
import { toolNamesIn } from "../ir/tools.js";
import { chooseKeys } from "./key-chooser.js";

/**
 * An index is built once this many rules would use it: trying fewer costs no more than a look-up.
 * So indexes come one by one as a policy grows, each in a small change. Hardened tests cost more.
 */
const FEWEST_RULES = {
  exact: 16,
  hardened: 3,
  /** Few steps come to this search. */
  maybe: 16,
};

/** Gives rules the keys by which a call finds them. */
export function indexRules(program: Program): Program {
  if (program.kind !== "rules") return program;
  const { call, maybe, connection } = program.searches;
  const indexed = (search: Search, fewestRules: number) => {
    const conditions = search.map(({ condition }) => condition);
    const chosen = chooseKeys(conditions, undefined, program.hasSteps).map(withoutNeedless);
    return isTable(program)
      ? asRows(search, chosen)
      : withSharedIndexes(search, chosen, fewestRules);
  };
  const fewest = FEWEST_RULES[program.hasSteps ? "hardened" : "exact"];
  return {
    ...program,
    searches: {
      call: indexed(call, fewest),
      maybe: indexed(maybe, FEWEST_RULES.maybe),
      connection: indexed(connection, fewest),
    },
  };
}

/** A path with the key `/.env` has `.en` too. */
function withoutNeedless(keys: IndexKey[] = []): IndexKey[] {
  const ofPaths = keys.length < 100 ? keys.filter(isOfPath) : [];
  const holdsAnother = (one: IndexKey) =>
    ofPaths.some(
      ({ index, key }) => key !== one.key && index === one.index && one.key.includes(key),
    );
  return keys.filter((one) => !holdsAnother(one));
}

const isOfPath = ({ index }: IndexKey) => /path/i.test(index);

/** The conditions stay whole, so that a rule's code is the same with or without an index. */
function withSharedIndexes(search: Search, chosen: IndexKey[][], fewestRules: number): Search {
  const users = new Map<string, number>();
  for (const keys of chosen) {
    for (const index of new Set(keys.map((key) => key.index))) {
      users.set(index, (users.get(index) ?? 0) + 1);
    }
  }
  const isBuilt = ({ index }: IndexKey) => (users.get(index) ?? 0) >= fewestRules;
  return search.map((branch, at) => {
    const keys = chosen[at] ?? [];
    const isIndexed = keys.length > 0 && keys.every(isBuilt) && !isJustTools(branch, keys);
    if (!isIndexed) return branch;
    return { ...branch, keys, ...(isProvedBy(keys, branch.condition) && { hasExactKeys: true }) };
  });
}

/** Rules without keys are grouped by their plain lists of tools anyway. */
function isJustTools({ condition }: Branch, keys: IndexKey[]): boolean {
  const [first] = conjunctsOf(condition);
  return keys.every(({ index }) => index === "tool") && !!first && !!toolNamesIn(first);
}

function asRows(search: Search, chosen: IndexKey[][]): Search {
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
