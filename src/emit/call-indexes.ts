import { js, type Code } from "./code.js";

/** How one index is built from the rules, and how a call is looked up in it. */
export interface IndexKind {
  build: (rules: Code) => Code;
  find: (index: Code) => Code;
}

function textIndex(fact: string, find: IndexKind["find"]): IndexKind {
  return { build: (rules) => js`indexByText(${rules}, ${fact})`, find };
}

function listIndex(fact: string, list: Code, item: Code): IndexKind {
  return textIndex(
    fact,
    (index) => js`for (const ${item} of ${list}) findTexts(${index}, ${item}, found);`,
  );
}

function networkIndexes(targets: Code): Record<string, IndexKind> {
  const forEachAddress = (find: Code) =>
    js`for (const { addresses } of ${targets}) {\nfor (const address of addresses) ${find};\n}`;
  return {
    host: textIndex(
      "host",
      (index) => js`for (const { host } of ${targets}) findTexts(${index}, host, found);`,
    ),
    domain: {
      build: (rules) => js`indexByDomain(${rules})`,
      find: (index) => js`for (const { host } of ${targets}) findDomains(${index}, host, found);`,
    },
    address: textIndex("address", (index) =>
      forEachAddress(js`findTexts(${index}, address.text, found)`),
    ),
    block: {
      build: (rules) => js`indexByBlock(${rules})`,
      find: (index) => forEachAddress(js`findBlocks(${index}, address, found)`),
    },
  };
}

/** The indexes that a module made from rule files can have, by the name that keys give them. */
export function callIndexes(paths: Code): Record<string, IndexKind> {
  return {
    tool: textIndex("tool", (index) => js`findTexts(${index}, facts.tool, found);`),
    agent: listIndex("agent", js`agentsOf(facts)`, js`agent`),
    env: {
      build: (rules) => js`indexByName(${rules}, "env.")`,
      find: (index) => js`findInEnv(${index}, facts, found);`,
    },
    param: {
      build: (rules) => js`indexByName(${rules}, "param.")`,
      find: (index) => js`findInParams(${index}, facts, found);`,
    },
    path: listIndex("path", paths, js`path`),
    command: listIndex("command", js`commandTextsOf(facts)`, js`text`),
    ...networkIndexes(js`targetsOf(facts)`),
  };
}
