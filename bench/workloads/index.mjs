import { readFileSync } from "node:fs";
import { ordinaryCall } from "./calls.mjs";
import { createRandom, repeat } from "./random.mjs";
import { egressLists, mixedRules } from "./rule-files.mjs";
import { largeRulebook, smallRulebook } from "./rulebooks.mjs";

// Enough that the branch predictor cannot learn them by heart.
export const INPUT_COUNT = 4096;

const MAKERS = {
  "agent-25": (random) => ({
    text: readFileSync(new URL("agent-25.rules.yaml", import.meta.url), "utf8"),
    input: () => ordinaryCall(random),
  }),
  "agent-256": (random) => mixedRules(random, 256),
  "agent-10k": (random) => mixedRules(random, 10_000),
  "egress-100k": egressLists,
  "rulebook-8": smallRulebook,
  "rulebook-100": largeRulebook,
};

/** A policy, and inputs for it as JSON texts. The same seed gives the same result. */
export function workload(name, seed = 1) {
  if (!Object.hasOwn(MAKERS, name)) throw new Error(`No workload is named ${name}`);
  const { text, input } = MAKERS[name](createRandom(seed));
  const path = name.startsWith("rulebook") ? `${name}.json` : `${name}.rules.yaml`;
  return { source: { path, text }, lines: repeat(INPUT_COUNT, () => JSON.stringify(input())) };
}
