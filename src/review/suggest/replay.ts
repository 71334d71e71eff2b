import type { RuleDecision } from "../../policy/module.js";
import type { RulePolicy } from "../../policy/rule-file.js";

/** One of a log's distinct calls. */
export interface LoggedCall {
  call: unknown;
  times: number;
  /** What the hook decided, where the log says. */
  decision?: { action: string; reason: string | null } | undefined;
}

export type Decide = (call: unknown) => RuleDecision;

/** A log has thousands of calls, which is too many for the interpreter to put to every rule. */
export type Compile = (policy: RulePolicy) => Promise<Decide>;

export function countOf(calls: { times: number }[]): number {
  return calls.reduce((sum, { times }) => sum + times, 0);
}

export function outcomeOf({ action, reason }: RuleDecision): string {
  return `${action}: ${reason ?? ""}`;
}

/**
 * Where proposals belong: after every guard. A closing rule that asks about all else guards nothing
 * in particular, and they go before it.
 */
export function placeForProposals({ rules }: RulePolicy): number {
  const last = rules.at(-1);
  const isEmpty = (dimension: unknown) => Array.isArray(dimension) && dimension.length === 0;
  const asksAboutAll =
    last?.enabled && last.action === "ask" && Object.values(last.match).every(isEmpty);
  return rules.length - (asksAboutAll ? 1 : 0);
}
