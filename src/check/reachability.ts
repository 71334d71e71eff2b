import type { InputKind } from "../analysis/inputs.js";
import { kindOf, ladderOf, type Rung } from "../analysis/ladder.js";
import { reach } from "../analysis/reach.js";
import type { Solver } from "../analysis/solver.js";
import { stepConditions } from "../analysis/steps.js";
import { deciderOf } from "../interpreter/interpreter.js";
import { not } from "../ir/logic.js";
import type { RuleDecision } from "../policy/module.js";
import type { Policy } from "../policy/policy.js";
import type { Finding } from "./finding.js";

export interface Reachability {
  findings: Finding[];
  /** By rule, an input that it decides. A call is one that it decides in exact mode. */
  examples: Map<number, object>;
  /** The rules that were neither reached nor proved dead. */
  unknown: number[];
}

const MOST_RELATED = 3;

/** Finds for each enabled rule an input that it decides, or proves that there is none. */
export function reachability(policy: Policy, solver: Solver): Reachability {
  const kind = kindOf(policy);
  const ladder = ladderOf(policy);
  const connections = policy.kind === "rules" ? ladderOf(policy, "connection") : [];
  const result: Reachability = { findings: [], examples: new Map(), unknown: [] };
  const conditionOf =
    policy.kind === "rules" && policy.hardened ? stepConditions(policy) : undefined;

  ladder.forEach((rung, at) => {
    const { ruleIndex } = rung;
    if (ruleIndex === null) return;
    const answer = reach(solver, kind, ladder, at);
    if (answer.kind === "input") result.examples.set(ruleIndex, answer.input);
    if (answer.kind === "unknown") result.unknown.push(ruleIndex);
    if (answer.kind !== "none") return;

    const culprits = fewestOf(answer.because, rung, kind, solver);
    // What is dead in exact mode may be alive in hardened mode, where it needs a proof of its own.
    const inSteps = conditionOf && [
      conditionOf(ruleIndex),
      ...culprits.map((c) => not(conditionOf(c.ruleIndex))),
    ];
    if (inSteps && !solver.excludes(kind, inSteps)) {
      result.findings.push(...plainlyHidden(rung, culprits, policy, solver));
      return;
    }
    const asConnection = connections.findIndex((other) => other.ruleIndex === ruleIndex);
    const connection =
      asConnection < 0 ? undefined : reach(solver, "connection", connections, asConnection);
    if (connection?.kind === "unknown") result.unknown.push(ruleIndex);
    else if (connection?.kind === "input")
      result.findings.push(onlyConnections(ruleIndex, culprits));
    else {
      const all = culprits.length > 0 || !connection ? culprits : connection.because;
      result.findings.push(deadRule(ruleIndex, all, solver.solve(kind, [rung], []), policy));
    }
  });
  return result;
}

/** One earlier rule is often enough on its own. */
function fewestOf(because: Rung[], rung: Rung, kind: InputKind, solver: Solver): Rung[] {
  if (because.length < 2) return because;
  if (solver.excludes(kind, [rung.condition])) return [];
  const single = because.findLast(({ condition }) =>
    solver.excludes(kind, [rung.condition, not(condition)]),
  );
  return single ? [single] : because;
}

function relatedTo(culprits: Rung[]): NonNullable<Finding["related"]> {
  const indexes = culprits.flatMap(({ ruleIndex }) => ruleIndex ?? []);
  return indexes
    .slice(0, MOST_RELATED)
    .map((ruleIndex) => ({ ruleIndex, message: "this rule comes first" }));
}

function deadRule(
  ruleIndex: number,
  culprits: Rung[],
  alone: ReturnType<Solver["solve"]>,
  policy: Policy,
): Finding {
  const related = relatedTo(culprits);
  if (related.length > 0) {
    const count = culprits.filter((rung) => rung.ruleIndex !== null).length;
    return {
      code: "shadowed-rule",
      ruleIndex,
      message: `this rule never decides: ${count === 1 ? "an earlier rule takes" : `${count} earlier rules take`} every input that it matches`,
      hint:
        policy.kind === "rulebook"
          ? "give it a higher priority, or remove it"
          : "move it above, or remove it",
      related,
      ...(alone.kind === "input" && { example: alone.input }),
    };
  }
  return {
    code: "never-matches",
    ruleIndex,
    message:
      culprits.length > 0
        ? "no input that passes `input_schema` matches this rule"
        : "no input matches this rule",
    hint: NEVER_HINTS[policy.kind],
  };
}

const NEVER_HINTS = {
  rules:
    "look for dimensions that contradict each other, a URL under `domains`, or a mistyped address",
  rulebook:
    "look for tests that contradict each other, a number in quotes, or an `in` with no list",
};

/** A guard below an allow can live on other spellings alone, which is seldom what was meant. */
function plainlyHidden(rung: Rung, culprits: Rung[], policy: Policy, solver: Solver): Finding[] {
  const alone = solver.solve("call", [rung], []);
  if (rung.ruleIndex === null || alone.kind !== "input") return [];
  const { action, ruleIndex: winner } = deciderOf(policy)(alone.input) as RuleDecision;
  if (action === rung.outcome || !culprits.some(({ ruleIndex }) => ruleIndex === winner)) return [];
  return [
    {
      code: "suspicious-pattern",
      ruleIndex: rung.ruleIndex,
      message:
        "an earlier rule takes the calls that this rule names, when they are plainly written",
      hint: "move it above",
      related: relatedTo(culprits),
      example: alone.input,
    },
  ];
}

function onlyConnections(ruleIndex: number, culprits: Rung[]): Finding {
  return {
    code: "suspicious-pattern",
    ruleIndex,
    severity: "note",
    message: "this rule decides no tool call, only a proxy's connections",
    hint: "if it is meant for calls too, move it up or loosen it",
    related: relatedTo(culprits),
  };
}
