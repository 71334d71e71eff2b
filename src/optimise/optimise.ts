import type { Condition } from "../ir/condition.js";
import { rewrite } from "../ir/logic.js";
import type { Program, Search } from "../ir/program.js";
import { buildTables } from "./build-tables.js";
import { dropDeadBranches } from "./drop-dead-branches.js";
import { factorLineChecks } from "./factor-line-checks.js";
import { indexPatterns } from "./index-patterns.js";
import { indexRules } from "./index-rules.js";
import { specialiseGlobs } from "./specialise-globs.js";

type Pass = (search: Search) => Search;

const PASSES: Pass[] = [
  onEachNode(specialiseGlobs),
  dropDeadBranches,
  onEachNode(indexPatterns),
  indexRules,
  onEachNode(factorLineChecks),
  onEachNode(buildTables),
];

export function optimise<P extends Program>(program: P): P {
  const searches = Object.entries(program.searches).map(([name, search]) => [
    name,
    PASSES.reduce((current, pass) => pass(current), search),
  ]);
  return { ...program, searches: Object.fromEntries(searches) as P["searches"] };
}

function onEachNode(change: (node: Condition) => Condition): Pass {
  return (search) =>
    search.map((branch) => ({ ...branch, condition: rewrite(branch.condition, change) }));
}
