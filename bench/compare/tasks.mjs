// The two policies that every engine decides.
import { readFileSync } from "node:fs";
import { interpret } from "../policyc.mjs";
import { workload } from "../workloads/index.mjs";
import { lowerRulebook, lowerRuleFile } from "./lower.mjs";
import { UNUSUAL_INPUTS } from "./unusual-inputs.mjs";

function task(kind, label, source, lines, lower) {
  const inputs = lines.map((line) => JSON.parse(line));
  const reference = interpret([source]);
  const expected = inputs.map((input) => reference.decide(input));
  const unusual = [UNUSUAL_INPUTS[kind], UNUSUAL_INPUTS[kind].map(reference.decide)];
  const lowered = lower(source);
  const title = `${label}, ${lowered.conditions.length} rules`;
  return { kind, title, source, inputs, expected, unusual, ...lowered };
}

export function createTasks(seed, quick) {
  const rulebook = workload("rulebook-8", seed);
  const path = "agent.rules.yaml";
  const ruleFile = { path, text: readFileSync(new URL(path, import.meta.url), "utf8") };
  const some = (lines) => (quick ? lines.slice(0, 512) : lines);
  return [
    task("rulebook", "Rulebook", rulebook.source, some(rulebook.lines), lowerRulebook),
    task(
      "rule-file",
      "Agent policy",
      ruleFile,
      some(workload("agent-25", seed).lines),
      lowerRuleFile,
    ),
  ];
}
