// The policies that the engines decide.
import { readFileSync } from "node:fs";
import { EXTENDED_PEERS, PEERS } from "../peers/index.mjs";
import { interpret } from "../policyc.mjs";
import { extendedWorkload } from "../workloads/extended.mjs";
import { workload } from "../workloads/index.mjs";
import { lowerRulebook, lowerRuleFile } from "./lower.mjs";
import { UNUSUAL_INPUTS } from "./unusual-inputs.mjs";

function forEveryPeer(label, { source, lines }, lower) {
  const lowered = lower(source);
  const title = `${label}, ${lowered.conditions.length} rules`;
  return { title, source, lines, peers: PEERS, ...lowered };
}

const MAKERS = {
  rulebook: (seed) => forEveryPeer("Rulebook", workload("rulebook-8", seed), lowerRulebook),
  "rule-file"(seed) {
    const path = "agent.rules.yaml";
    const source = { path, text: readFileSync(new URL(path, import.meta.url), "utf8") };
    return forEveryPeer("Agent policy", { ...workload("agent-25", seed), source }, lowerRuleFile);
  },
  payments: (seed) => ({
    title: "Payments, with facts and a rate table",
    peers: EXTENDED_PEERS,
    ...extendedWorkload("payments", seed),
  }),
  tariffs: (seed) => ({
    title: "Shipping tariffs, 10,000 rows",
    peers: EXTENDED_PEERS,
    ...extendedWorkload("tariffs", seed, 10_000),
  }),
};

export const TASK_NAMES = Object.keys(MAKERS);

export function createTask(kind, seed, quick) {
  const { lines, tables = [], ...task } = MAKERS[kind](seed);
  const sources = [task.source, ...tables];
  const inputs = (quick ? lines.slice(0, 512) : lines).map((line) => JSON.parse(line));
  const reference = interpret(sources);
  const expected = inputs.map((input) => reference.decide(input));
  const unusual = [UNUSUAL_INPUTS[kind], UNUSUAL_INPUTS[kind].map(reference.decide)];
  return { ...task, kind, sources, inputs, expected, unusual };
}
