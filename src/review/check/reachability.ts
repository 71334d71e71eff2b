import type { Hidden } from "../../analysis/fate.js";
import { fatesOf } from "../../analysis/fates.js";
import { clausesOf } from "../../analysis/clauses.js";
import { reach } from "../../analysis/reach.js";
import type { Solver } from "../../analysis/solver.js";
import type { Policy } from "../../policy/policy.js";
import type { Finding } from "./finding.js";

export interface Reachability {
  findings: Finding[];
  /** By rule, an input that it decides. */
  examples: Map<number, object>;
  /** The rules that were neither reached nor proved dead. */
  unknown: number[];
}

const MOST_RELATED = 3;

/** Finds for each enabled rule an input that it decides, or proves that there is none. */
export function reachability(
  policy: Policy,
  solver: Solver,
  isAsked: (ruleIndex: number) => boolean = () => true,
): Reachability {
  const connections = policy.kind === "rules" ? clausesOf(policy, "connection") : [];
  const result: Reachability = { findings: [], examples: new Map(), unknown: [] };
  for (const [ruleIndex, fate] of fatesOf(policy, solver.budget, isAsked)) {
    if (fate.kind === "unknown") result.unknown.push(ruleIndex);
    else if (fate.example) result.examples.set(ruleIndex, fate.example);
    if (fate.kind === "unknown" || fate.kind === "decides") continue;

    const at = connections.findIndex((clause) => clause.ruleIndex === ruleIndex);
    const connection = at < 0 ? undefined : reach(solver, "connection", connections, at);
    if (fate.kind === "plainly-hidden") result.findings.push(plainlyHidden(ruleIndex, fate));
    else if (fate.kind === "only-maybe") result.findings.push(onlyMaybe(ruleIndex, fate));
    else if (connection?.kind === "unknown") result.unknown.push(ruleIndex);
    else if (connection?.kind === "input") result.findings.push(onlyConnections(ruleIndex, fate));
    else {
      const ofConnections = connection?.because.map((clause) => clause.ruleIndex) ?? [];
      const culprits = fate.culprits.length > 0 ? fate.culprits : ofConnections;
      result.findings.push(deadRule(ruleIndex, { ...fate, culprits }, formOf(policy)));
    }
  }
  return result;
}

function relatedTo({ culprits }: Hidden, noun = "rule"): NonNullable<Finding["related"]> {
  return culprits
    .flatMap((ruleIndex) => ruleIndex ?? [])
    .slice(0, MOST_RELATED)
    .map((ruleIndex) => ({ ruleIndex, message: `this ${noun} comes first` }));
}

function formOf(policy: Policy): keyof typeof NEVER_HINTS {
  return policy.kind === "rulebook" && policy.rulebook.extension?.table ? "table" : policy.kind;
}

export function deadRule(ruleIndex: number, fate: Hidden, form: keyof typeof NEVER_HINTS): Finding {
  const count = fate.culprits.filter((culprit) => culprit !== null).length;
  const noun = form === "table" ? "row" : "rule";
  if (count > 0) {
    return {
      code: "shadowed-rule",
      ruleIndex,
      message: `this ${noun} never decides: ${count === 1 ? `an earlier ${noun} takes` : `${count} earlier ${noun}s take`} every input that it matches`,
      hint:
        form === "rulebook"
          ? "give it a higher priority, or remove it"
          : "move it above, or remove it",
      related: relatedTo(fate, noun),
      ...(fate.taken && { example: fate.taken }),
    };
  }
  return {
    code: "never-matches",
    ruleIndex,
    message:
      fate.culprits.length > 0
        ? `no input that passes \`input_schema\` matches this ${noun}`
        : `no input matches this ${noun}`,
    hint: NEVER_HINTS[form],
  };
}

const NEVER_HINTS = {
  rules:
    "look for dimensions that contradict each other, a URL under `domains`, or a mistyped address",
  rulebook:
    "look for tests that contradict each other, a number in quotes, or an `in` with no list",
  table: "look for cells that contradict each other, or a range that holds no whole number",
};

/** A rule can live on other spellings alone, which is seldom what was meant. */
function plainlyHidden(ruleIndex: number, fate: Hidden): Finding {
  const isTaken = fate.culprits.length > 0;
  return {
    code: "suspicious-pattern",
    ruleIndex,
    message: isTaken
      ? "an earlier rule takes the calls that this rule names, when they are plainly written"
      : "no plainly written call matches this rule",
    hint: isTaken ? "move it above, or remove it" : NEVER_HINTS.rules,
    related: relatedTo(fate),
    ...(fate.taken && { example: fate.taken }),
  };
}

function onlyMaybe(ruleIndex: number, fate: Hidden): Finding {
  const isTaken = fate.culprits.length > 0;
  const cause = isTaken
    ? "an earlier rule takes every call that this rule matches"
    : "this rule matches no call";
  const example = isTaken ? fate.taken : fate.example;
  return {
    code: "suspicious-pattern",
    ruleIndex,
    message: `${cause}, so it can only ask about a wildcard or a command that cannot be read`,
    hint: isTaken ? "move it above" : NEVER_HINTS.rules,
    related: relatedTo(fate),
    ...(example && { example }),
  };
}

function onlyConnections(ruleIndex: number, fate: Hidden): Finding {
  return {
    code: "suspicious-pattern",
    ruleIndex,
    severity: "note",
    message: "this rule decides no tool call, only a proxy's connections",
    hint: "if it is meant for calls too, move it up or loosen it",
    related: relatedTo(fate),
  };
}
