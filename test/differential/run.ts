import { compileFunction } from "node:vm";
import { compile, interpret, PolicyError } from "../../src/index.js";
import { loadPolicy } from "../../src/load/load.js";
import { asTable } from "../support/modules.js";
import { compare } from "./compare.js";
import { distinctInputs, sample } from "./inputs.js";

/** Compares so many decisions of one kind. `onDisagreement` gets one for each faulty function. */
export async function runKind(kind, decisions, random, onDisagreement) {
  const tally = { policies: 0, decisions: 0, matched: 0, disagreements: 0 };
  const seen = new Set();
  while (tally.decisions < decisions) {
    const { sources: written, options, functions } = newCase(kind, seen, random);
    const reference = interpret(written, options);
    const sources = kind.hasTables && tally.policies % 2 === 1 ? asTable(written) : written;
    const module = await collectable(sources, options).catch(failingModule);
    const size = Math.min(kind.perPolicy, decisions - tally.decisions);
    tally.policies++;
    for (const { name, share, ...given } of functions) {
      const count = Math.min(Math.ceil(size * share), decisions - tally.decisions);
      const inputs = distinctInputs(given, count, random);
      const { matched, disagreements } = await compare(module[name], reference[name], inputs);
      tally.decisions += inputs.length;
      tally.matched += matched;
      tally.disagreements += disagreements.length;
      if (disagreements.length > 0)
        onDisagreement({ sources, options, name, ...shortestOf(disagreements) });
    }
  }
  return tally;
}

/** A valid policy that this run has not seen. */
function newCase({ cases }, seen, random) {
  for (;;) {
    try {
      const [given] = sample(cases, 1, random);
      const { policy } = loadPolicy(given.sources, given.options);
      const key = JSON.stringify(policy);
      if (seen.has(key)) continue;
      seen.add(key);
      return given;
    } catch (error) {
      if (!(error instanceof PolicyError)) throw error;
    }
  }
}

/** An ES module is never freed, and a long run has thousands. */
async function collectable(sources, options) {
  const { code } = await compile(sources, { ...options, target: "cjs" });
  const module = {};
  compileFunction(code, ["module"])(module);
  return module.exports;
}

/** A module that cannot be built or loaded disagrees on every input. */
function failingModule(error) {
  const fail = () => {
    throw error;
  };
  return { decide: fail, decideConnection: fail, record: fail };
}

function shortestOf(disagreements) {
  const sizeOf = ({ input }) => JSON.stringify(input).length;
  return disagreements.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a));
}
