import { addTo } from "../../templates/values.js";
import type { Branch, RuleProgram } from "../ir/program.js";
import { pathsFact } from "./call-facts.js";
import { identifier, js, lines, type Code } from "./code.js";

/** How one index is built from the rules, and how a call is looked up in it. */
export interface IndexKind {
  build: (rules: Code) => Code;
  find: (index: Code) => Code;
}

/** The indexes that a module made from rule files can have, by the name that keys give them. */
function indexKinds({ hasSteps, caseInsensitivePaths }: RuleProgram): Record<string, IndexKind> {
  if (hasSteps) {
    return {
      tool: nameIndex("tool", js`step.tool`),
      toolPart: textIndex("toolPart", (index) => js`findTexts(${index}, step.tool, found);`),
      access: nameIndex("access", js`roleOf(step)`, js`accessOf(step)`),
      ...hostIndexes(js`step`),
      effect: nameIndex("effect", js`effectOf(step)`),
      maybe: nameIndex("maybe", js`commandKindOf(step)`, js`breadthOf(step)`),
      reach: {
        build: (rules) => js`indexByReach(${rules})`,
        find: (index) => js`findReached(${index}, step, found);`,
      },
      program: {
        ...nameIndex("program"),
        find: (index) =>
          js`findInCommand(findName, ${index}, step, mayNamesOf, mustNamesOf, found);`,
      },
      programPart: commandIndex("programPart", js`mayNamesOf`, js`mustNamesOf`),
      subcommand: commandIndex("subcommand", js`maySubcommandsOf`, js`mustSubcommandsOf`),
      token: commandIndex("token", js`mayTokensOf`, js`mustTokensOf`),
      param: namedIndex("param", (index) => js`findInStepParams(${index}, step, found);`),
      path: textIndex("path", (index) => js`findInPlaces(${index}, step, "relative", found);`),
      fullPath: textIndex(
        "fullPath",
        (index) => js`findInPlaces(${index}, step, "absolute", found);`,
      ),
      pathForm: textIndex(
        "pathForm",
        (index) => js`findInPaths(${index}, step, mayPathsOf, found);`,
      ),
      fullPathForm: textIndex(
        "fullPathForm",
        (index) => js`findInPaths(${index}, step, mayAbsolutePathsOf, found);`,
      ),
      script: textIndex("script", (index) => js`found.push(foundInScripts(${index}, step));`),
      signature: textIndex(
        "signature",
        (index) => js`found.push(foundInSignatures(${index}, step));`,
      ),
      ...networkIndexes(js`step.targets`),
    };
  }
  return {
    tool: textIndex("tool", (index) => js`findTexts(${index}, facts.tool, found);`),
    ...hostIndexes(js`facts`),
    param: namedIndex("param", (index) => js`findInParams(${index}, facts, found);`),
    path: listIndex("path", pathsFact(caseInsensitivePaths)),
    command: listIndex("command", js`commandTextsOf(facts)`),
    ...networkIndexes(js`targetsOf(facts)`),
  };
}

function textIndex(fact: string, find: IndexKind["find"]): IndexKind {
  return { build: (rules) => js`indexByText(${rules}, ${fact})`, find };
}

function nameIndex(fact: string, ...names: Code[]): IndexKind {
  return {
    build: (rules) => js`indexByWholeName(${rules}, ${fact})`,
    find: (index) => lines(names.map((name) => js`findName(${index}, ${name}, found);`)),
  };
}

function commandIndex(fact: string, seen: Code, written: Code): IndexKind {
  return textIndex(
    fact,
    (index) => js`findInCommand(findTexts, ${index}, step, ${seen}, ${written}, found);`,
  );
}

function namedIndex(fact: string, find: IndexKind["find"]): IndexKind {
  return { build: (rules) => js`indexByName(${rules}, ${`${fact}.`})`, find };
}

function listIndex(fact: string, ...lists: Code[]): IndexKind {
  return textIndex(fact, (index) =>
    lines(lists.map((list) => js`for (const text of ${list}) findTexts(${index}, text, found);`)),
  );
}

function hostIndexes(root: Code): Record<string, IndexKind> {
  return {
    agent: listIndex("agent", js`agentsOf(${root})`),
    env: namedIndex("env", (index) => js`findInEnv(${index}, ${root}, found);`),
  };
}

function networkIndexes(targets: Code): Record<string, IndexKind> {
  const forEachHost = (find: Code) => js`for (const { host } of ${targets}) ${find};`;
  const forEachAddress = (find: Code) =>
    js`for (const { addresses } of ${targets}) {\nfor (const address of addresses) ${find};\n}`;
  return {
    host: textIndex("host", (index) => forEachHost(js`findTexts(${index}, host, found)`)),
    domain: {
      build: (rules) => js`indexByDomain(${rules})`,
      find: (index) => forEachHost(js`findDomains(${index}, host, found)`),
    },
    address: textIndex("address", (index) =>
      forEachAddress(js`findTexts(${index}, address, found)`),
    ),
    block: {
      build: (rules) => js`indexByBlock(${rules})`,
      find: (index) => forEachAddress(js`findBlocks(${index}, address, found)`),
    },
  };
}

/** The indexes that some branches' keys name, each with a name for its constant. */
export function indexesFor(
  program: RuleProgram,
  branches: Branch[],
  prefix: string,
): (IndexKind & { name: Code })[] {
  // `param.path` and `param.mode` are of one kind.
  const used = new Set(
    branches.flatMap(({ keys = [] }) => keys.map(({ index }) => index.split(".", 1).join())),
  );
  return Object.entries(indexKinds(program))
    .filter(([kind]) => used.has(kind))
    .map(([kind, index]) => ({
      ...index,
      name: identifier(`${prefix}BY_${kind.replace(/[A-Z]/g, "_$&").toUpperCase()}`),
    }));
}

/** A branch's keys, under the index that each is for. */
export function keysByIndex({ keys = [] }: Branch): Record<string, string[]> {
  const byIndex = new Map<string, string[]>();
  for (const { index, key } of keys) addTo(byIndex, index, key);
  return Object.fromEntries([...byIndex].map(([index, texts]) => [index, [...new Set(texts)]]));
}
