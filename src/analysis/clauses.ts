// A policy as a decision list: the clauses that it tries in order.
import { readCall, readConnection, type CallFacts } from "../interpreter/call.js";
import { callDimensions, connectionDimensions } from "../interpreter/match.js";
import { decideByRulebook, inTriedOrder } from "../interpreter/rulebook.js";
import { holds } from "../interpreter/conditions.js";
import { ALWAYS, NEVER } from "../ir/logic.js";
import { callCondition, connectionCondition } from "../lower/match.js";
import { lowerCondition, schemaFault } from "../lower/rulebook-condition.js";
import type { Policy } from "../policy/policy.js";
import type { Match, RulePolicy } from "../policy/rule-file.js";
import type { Outcome, Rulebook, RulebookCondition } from "../policy/rulebook.js";
import { stepClausesOf } from "./hardened/clauses.js";
import { stepsOf } from "./hardened/solver.js";
import type { InputKind } from "./inputs.js";
import type { Claim } from "./solver.js";

/** One way in which a policy can decide: a rule, its input schema, or its default. */
export interface Clause extends Claim {
  /** In written order. Null for the schema and the default. */
  ruleIndex: number | null;
  /** Equal for decisions that count as the same. */
  outcome: string;
}

/**
 * The first clause that holds decides, and the last always holds. A hardened call has many steps, so
 * there a clause holds if it does for one of them, and questions go to `hardened/solver.ts`.
 */
export function clausesOf(policy: Policy, kind: InputKind = kindOf(policy)): Clause[] {
  if (policy.kind === "rulebook") return rulebookClauses(policy.rulebook);
  if (kind === "call" && policy.hardened) {
    const clauses = stepClausesOf(policy).filter(
      ({ isMaybe, ruleIndex, outcome }) => !isMaybe && (ruleIndex !== null || outcome !== "allow"),
    );
    return clauses.map((clause) => ({
      ...clause,
      test: (call) => stepsOf(call, policy.programs).some(clause.test),
    }));
  }
  const claimOf = claimMaker(policy, kind);
  const rules = policy.rules.flatMap(({ enabled, match, action, patternMode }, ruleIndex) =>
    enabled && (kind === "call" || match.network)
      ? { ...claimOf(match, patternMode), ruleIndex, outcome: action }
      : [],
  );
  return [...rules, fallback("passthrough")];
}

export function kindOf(policy: Policy): InputKind {
  return policy.kind === "rulebook" ? "facts" : "call";
}

export function claimMaker(
  policy: RulePolicy,
  kind: InputKind,
): (match: Match, patternMode?: RulePolicy["patternMode"]) => Claim {
  const facts = new WeakMap<object, CallFacts>();
  const factsOf = (input: object) => {
    const known =
      facts.get(input) ??
      (kind === "call"
        ? readCall(input, policy.caseInsensitivePaths)
        : readConnection(input, policy.hardened));
    facts.set(input, known);
    return known;
  };
  const [conditionOf, dimensionsOf] =
    kind === "call" ? [callCondition, callDimensions] : [connectionCondition, connectionDimensions];
  return (match, patternMode = policy.patternMode) => {
    const reading = { ...policy, patternMode };
    return {
      condition: conditionOf(match, reading),
      test: (input) => dimensionsOf(match, factsOf(input), reading).every(([, isSo]) => isSo()),
    };
  };
}

export function conditionClaim(condition: RulebookCondition): Claim {
  return { condition: lowerCondition(condition), test: (input) => holds(condition, input) };
}

function fallback(outcome: string): Clause {
  return { condition: ALWAYS, test: () => true, ruleIndex: null, outcome };
}

function rulebookClauses(rulebook: Rulebook): Clause[] {
  const keyOf = ({ decision, verdict, action, reason_code }: Outcome) =>
    JSON.stringify([decision, verdict, action, reason_code]);
  const schemaOnly = { ...rulebook, rules: [] };
  return [
    {
      condition: rulebook.input_schema ? schemaFault(rulebook.input_schema) : NEVER,
      test: (input) => decideByRulebook(schemaOnly, input).status === "needs_input",
      ruleIndex: null,
      outcome: "needs_input",
    },
    ...inTriedOrder(rulebook).map((rule) => ({
      ...conditionClaim(rule.condition),
      ruleIndex: rulebook.rules.indexOf(rule),
      outcome: keyOf(rule.outcome),
    })),
    fallback(keyOf(rulebook.default_outcome)),
  ];
}
