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
    const isMild = verdict.action === "allow" || verdict.action === "passthrough";
    if (step.origin.isTransparent && !("guardsCommands" in verdict)) continue;
    if (isMild && step.command.kind === "opaque") {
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
  if (!worst || !deciding || (isPastLimit && worst.action !== "deny")) return PAST_LIMIT;
  return withStep(worst, deciding);
}

function rankOf({ ruleIndex }: Verdict): number {
  return ruleIndex ?? Number.MAX_SAFE_INTEGER;
}

export function withStep(verdict: Verdict, { command, place, targets }: Step): HardenedDecision {
  const step: { -readonly [Key in keyof DecidingStep]: string } = {};
  if (command.seen.texts.length > 0) step.command = command.seen.texts[0] ?? "";
  if (place) step.path = place.forms[0] ?? "";
  for (const { host } of targets) step.host = host;
  if (verdict.ruleIndex === null)
    return { action: "passthrough", reason: null, ruleIndex: null, step };
  const { action, reason, ruleIndex, tags, source } = verdict;
  return { action, reason, ruleIndex, tags, source, step };
}
