import type { HardenedDecision } from "../../templates/hardened/decision.js";
import type { NeedsInput } from "../../templates/rulebook/needs-input.js";
import type { DecisionRecord } from "../../templates/rulebook/record.js";
import type { Call, Connection } from "../../templates/rules/api.js";
import type { Outcome } from "./rulebook.js";

export type { Call, Connection, DecisionRecord };

/** Only hardened mode gives a `step`, or an `ask` with no rule. */
export type RuleDecision = HardenedDecision;

export type RulebookDecision =
  | (Outcome & {
      status: "ok";
      matched_rule_id: string | null;
      /** Only from an extended rulebook, as `data` is. */
      facts?: Record<string, unknown>;
    })
  | NeedsInput;

/** What a module made from rule files exports. */
export interface RuleModule {
  decide: (call: Call) => RuleDecision;
  decideConnection: (target: Connection) => RuleDecision;
}

/** What a module made from a rulebook exports. */
export interface RulebookModule {
  readonly id: string;
  readonly version: string;
  readonly hash: string;
  decide: (inputs: unknown) => RulebookDecision;
  record: (inputs: unknown) => Promise<DecisionRecord>;
}

/** Either kind. `"record" in module` tells them apart. */
export type PolicyModule = RuleModule | RulebookModule;
