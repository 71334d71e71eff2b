import type { MatchedRule, Verdict } from "../rules/api.js";
import type { Step, Whole } from "./whole.js";

/** The part of a call that a decision is about, to show to the user. */
export interface DecidingStep {
  readonly command?: string;
  readonly path?: string;
  readonly host?: string;
}

/** The call was too large or too deeply nested to judge in full. */
export interface PastLimit {
  readonly action: "ask";
  readonly reason: string;
  readonly ruleIndex: null;
}

export type HardenedDecision = (Verdict | PastLimit) & { readonly step?: DecidingStep };

export const PAST_LIMIT: PastLimit = /* @__PURE__ */ Object.freeze({
  action: "ask",
  reason: "The call is too large or too deeply nested to check",
  ruleIndex: null,
});

const SEVERITY = { allow: 0, passthrough: 1, ask: 2, deny: 3 };

/**
 * Judges each step of a call, and gives the most severe answer. `firstInDoubt` gives the first deny
 * or ask rule that could match a step whose command cannot be known.
 */
export function judgeSteps(
  { steps, isPastLimit }: Whole,
  firstToMatch: (step: Step) => Verdict,
  firstInDoubt: (step: Step) => Verdict,
): HardenedDecision {
  let worst: Verdict | undefined;
  let deciding: Step | undefined;
  for (const step of steps) {
    let verdict = firstToMatch(step);
    if (step.isTransparent && !("guardsCommands" in verdict)) continue;
    if (step.kind === "opaque" && SEVERITY[verdict.action] < SEVERITY.ask) {
      const guard = firstInDoubt(step);
      if (rankOf(guard) < rankOf(verdict)) verdict = { ...(guard as MatchedRule), action: "ask" };
    }
    const rise = worst
      ? SEVERITY[verdict.action] - SEVERITY[worst.action] || rankOf(worst) - rankOf(verdict)
      : 1;
    if (rise <= 0) continue;
    worst = verdict;
    deciding = step;
  }
  if (!worst || (isPastLimit && worst.action !== "deny")) return PAST_LIMIT;
  return withStep(worst, deciding as Step);
}

function rankOf({ ruleIndex }: Verdict): number {
  return ruleIndex ?? 1e9;
}

export function withStep(verdict: Verdict, { seenTexts, paths, targets }: Step): HardenedDecision {
  const step: { -readonly [Key in keyof DecidingStep]: string } = {};
  if (seenTexts.length > 0) step.command = seenTexts[0] as string;
  if (paths.length > 0) step.path = paths[0] as string;
  for (const { host } of targets) step.host = host;
  const { action, reason, ruleIndex, tags, source } = verdict as MatchedRule;
  return "tags" in verdict
    ? { action, reason, ruleIndex, tags, source, step }
    : { action: "passthrough", reason: null, ruleIndex: null, step };
}
