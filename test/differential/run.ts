import { interpret, PolicyError } from "../../src/index.js";
import { isIndexed } from "../../src/ir/program.js";
import { loadPolicy } from "../../src/load/load.js";
import { lower } from "../../src/lower/lower.js";
import { optimise } from "../../src/optimise/optimise.js";
import { compiled } from "../support/modules.js";
import { compare } from "./compare.js";
import { distinctInputs, sample } from "./inputs.js";

/** Compares so many decisions of one kind. `onDisagreement` gets one for each faulty function. */
export async function runKind(kind, decisions, random, onDisagreement) {
  const tally = { policies: 0, decisions: 0, matched: 0, disagreements: 0 };
  const seen = new Set();
  while (tally.decisions < decisions) {
    const { sources, options, functions } = newCase(kind, seen, random);
    const reference = interpret(sources, options);
    const module = await compiled(sources, options).catch(failingModule);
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

/** A valid policy that this run has not seen, and whose module has the form that its kind names. */
function newCase({ name, cases }, seen, random) {
  for (;;) {
    try {
      const [given] = sample(cases, 1, random);
      const { policy } = loadPolicy(given.sources, given.options);
      const key = JSON.stringify(policy);
      if (seen.has(key) || isIndexed(optimise(lower(policy))) !== name.endsWith("indexed"))
        continue;
      seen.add(key);
      return given;
    } catch (error) {
      if (!(error instanceof PolicyError)) throw error;
    }
  }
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
