// A policy as a decision list: the clauses that it tries in order.
import { readCall, readConnection, type CallFacts } from "../interpreter/call.js";
import { callDimensions, connectionDimensions } from "../interpreter/match.js";
import { decideByRulebook, inTriedOrder } from "../interpreter/rulebook.js";
import { holds } from "../interpreter/conditions.js";
import { ALWAYS, NEVER } from "../ir/logic.js";
import { callCondition, connectionCondition } from "../lower/match.js";
import { lowerCondition, schemaFault } from "../lower/rulebook-condition.js";
import { once } from "../policy/once.js";
import type { Policy } from "../policy/policy.js";
import type { Match, RulePolicy } from "../policy/rule-file.js";
import {
  placedTests,
  type Rulebook,
  type RulebookCondition,
  type Test,
} from "../policy/rulebook.js";
import { rowsMayMeet, type KeyedCells } from "./extended/cells.js";
import { decidedAs, ExtendedClauses } from "./extended/clauses.js";
import { Definitions } from "./extended/definitions.js";
import { stepClausesOf } from "./hardened/clauses.js";
import { stepsOf } from "./hardened/solver.js";
import type { InputKind } from "./inputs.js";
import type { Claim } from "./solver.js";

/** One way in which a policy can decide: a rule, its input schema, or its default. */
export interface Clause extends Claim {
  /** In written order. Null for a refusal and the default. */
  ruleIndex: number | null;
  /** Equal for decisions that count as the same. */
  outcome: string;
  /** In a rulebook: `yes`, `no`, `review` or `needs_input`. */
  answer?: string;
  /** For a refusal over a number that a rule compares: that rule. */
  comparedIn?: number;
  /** For a table's row. */
  cells?: KeyedCells;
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
  return [...rules, { ...FALLBACK, outcome: "passthrough" }];
}

/** False only for two rows that share no input. */
export function mayMeet(a: Clause, b: Clause): boolean {
  return !a.cells || !b.cells || rowsMayMeet(a.cells, b.cells);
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

/** With a rulebook, the condition may name its facts. It is then about the inputs for which those can be worked out. */
export function conditionClaim(condition: RulebookCondition, rulebook?: Rulebook): Claim {
  const facts = rulebook?.extension?.facts.map(({ name }) => name);
  const needsFacts = ([test]: [Test, unknown]) =>
    "expression" in test || facts?.includes(test.field.split(".")[0] ?? "");
  if (rulebook && placedTests(condition).some(needsFacts))
    return extendedClausesOf(rulebook).soundClaimOf(condition);
  return { condition: lowerCondition(condition), test: (input) => holds(condition, input) };
}

const FALLBACK = { condition: ALWAYS, test: () => true, ruleIndex: null };

export const extendedClausesOf = once(
  (rulebook: Rulebook) => new ExtendedClauses(new Definitions(rulebook)),
);

function rulebookClauses(rulebook: Rulebook): Clause[] {
  if (rulebook.extension) return extendedClausesOf(rulebook).ofRules();
  const schemaOnly = { ...rulebook, rules: [] };
  return [
    {
      condition: rulebook.input_schema ? schemaFault(rulebook.input_schema) : NEVER,
      test: (input) => decideByRulebook(schemaOnly, input).status === "needs_input",
      ruleIndex: null,
      outcome: "needs_input",
      answer: "needs_input",
    },
    ...inTriedOrder(rulebook).map((rule) => ({
      ...conditionClaim(rule.condition),
      ruleIndex: rulebook.rules.indexOf(rule),
      ...decidedAs(rule.outcome),
    })),
    { ...FALLBACK, ...decidedAs(rulebook.default_outcome) },
  ];
}
