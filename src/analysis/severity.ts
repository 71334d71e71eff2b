const ORDER = ["allow", "passthrough", "ask", "deny"];
const RULEBOOK_ORDER = ["yes", "review", "no"];

/** Higher is stricter. */
export function severityOf(decision: { action: string; decision?: string }): number {
  return decision.decision === undefined
    ? ORDER.indexOf(decision.action)
    : RULEBOOK_ORDER.indexOf(decision.decision);
}
