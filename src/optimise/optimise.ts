import type { Condition } from "../ir/condition.js";
import { rewrite } from "../ir/logic.js";
import { isIndexed, type Branch, type Program, type Search } from "../ir/program.js";
import { buildTables } from "./build-tables.js";
import { dropDeadBranches } from "./drop-dead-branches.js";
import { factorLineChecks } from "./factor-line-checks.js";
import { indexPatterns } from "./index-patterns.js";
import { indexRules } from "./index-rules.js";
import { mergeFolders } from "./merge-folders.js";
import { mergePrefixes } from "./merge-prefixes.js";
import { sieveAlternatives } from "./sieve-alternatives.js";
import { sieveCommands } from "./sieve-commands.js";
import { specialiseGlobs } from "./specialise-globs.js";

type Pass = (program: Program) => Program;

const PASSES: Pass[] = [
  onEachNode(specialiseGlobs),
  onEachSearch(dropDeadBranches),
  indexRules,
  inStraightLine(sieveCommands),
  onEachNode(mergeFolders, isTriedOften),
  onEachNode(indexPatterns),
  onEachNode(mergePrefixes, isTriedOften),
  onEachNode(sieveAlternatives, isTriedOften),
  onEachNode(factorLineChecks),
  onEachNode(buildTables),
];

export function optimise(program: Program): Program {
  return PASSES.reduce((current, pass) => pass(current), program);
}

function onEachSearch(change: (search: Search) => Search): Pass {
  return (program) => {
    const searches = Object.entries(program.searches).map(([name, s]) => [name, change(s)]);
    return { ...program, searches: Object.fromEntries(searches) as unknown } as Program;
  };
}

function onEachNode(
  change: (node: Condition) => Condition,
  isWanted: (branch: Branch) => boolean = () => true,
): Pass {
  return onEachSearch((search) =>
    search.map((branch) =>
      isWanted(branch) ? { ...branch, condition: rewrite(branch.condition, change) } : branch,
    ),
  );
}

/** Most keys lead only to rules that are likely to match, for which a regex is more cost than gain. */
function isTriedOften({ keys }: Branch): boolean {
  return !keys || keys.some(({ index }) => index === "effect");
}

function inStraightLine(pass: Pass): Pass {
  return (program) => (isIndexed(program) ? program : pass(program));
}
