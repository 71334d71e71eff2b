import { js, type Code } from "./code.js";
import type { IndexKind } from "./rule-index.js";

export function textIndex(fact: string, find: IndexKind["find"]): IndexKind {
  return { build: (rules) => js`indexByText(${rules}, ${fact})`, find };
}

export function listIndex(fact: string, list: Code, item: Code): IndexKind {
  return textIndex(
    fact,
    (index) => js`for (const ${item} of ${list}) findLiterals(${index}, ${item}, found);`,
  );
}

export function networkIndexes(targets: Code): Record<string, IndexKind> {
  const forEachAddress = (find: Code) =>
    js`for (const { addresses } of ${targets}) {\nfor (const address of addresses) ${find};\n}`;
  return {
    host: textIndex(
      "host",
      (index) => js`for (const { host } of ${targets}) findLiterals(${index}, host, found);`,
    ),
    domain: {
      build: (rules) => js`indexByDomain(${rules})`,
      find: (index) => js`for (const { host } of ${targets}) findDomains(${index}, host, found);`,
    },
    address: textIndex("address", (index) =>
      forEachAddress(js`findLiterals(${index}, address.text, found)`),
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
    tool: textIndex("tool", (index) => js`findLiterals(${index}, facts.tool, found);`),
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
    command: listIndex("command", js`candidatesOf(facts).commands`, js`text`),
    ...networkIndexes(js`targetsOf(facts)`),
  };
}
