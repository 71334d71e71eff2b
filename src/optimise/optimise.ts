import type { Condition } from "../ir/condition.js";
import { rewrite } from "../ir/logic.js";
import { isTable, type Program, type Search } from "../ir/program.js";
import { buildTables } from "./build-tables.js";
import { dropDeadBranches } from "./drop-dead-branches.js";
import { factorLineChecks } from "./factor-line-checks.js";
import { findArgvWords } from "./find-argv-words.js";
import { indexPatterns } from "./index-patterns.js";
import { indexRules } from "./index-rules.js";
import { mergeRegexes } from "./merge-regexes.js";
import { specialiseGlobs } from "./specialise-globs.js";

type Pass = (program: Program) => Program;

const PASSES: Pass[] = [
  onEachNode(specialiseGlobs),
  onWholeInputs(onEachSearch(dropDeadBranches)),
  indexRules,
  findArgvWords,
  onEachNode(indexPatterns),
  onEachNode(factorLineChecks),
  onEachNode(buildTables),
  onGlobsInCode(onEachNode(mergeRegexes)),
];

export function optimise(program: Program): Program {
  return PASSES.reduce((current, pass) => pass(current), program);
}

/** A guard is not tried on every step of a call, so the rules after it may still be reached. */
function onWholeInputs(pass: Pass): Pass {
  return (program) => (program.kind === "rules" && program.hasSteps ? program : pass(program));
}

/** In a table, thousands of regexes would each have to be compiled. */
function onGlobsInCode(pass: Pass): Pass {
  return (program) =>
    program.kind === "rules" && program.patternMode === "glob" && !isTable(program)
      ? pass(program)
      : program;
}

function onEachSearch(change: (search: Search) => Search): Pass {
  return (program) => {
    const searches = Object.entries(program.searches).map(([name, s]) => [name, change(s)]);
    return { ...program, searches: Object.fromEntries(searches) as unknown } as Program;
  };
}

function onEachNode(change: (node: Condition) => Condition): Pass {
  return onEachSearch((search) =>
    search.map((branch) => ({ ...branch, condition: rewrite(branch.condition, change) })),
  );
}
