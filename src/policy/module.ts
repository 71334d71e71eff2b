import type { Action, Scheme } from "./rule-file.js";
import type { Operator, Outcome } from "./rulebook.js";

/** What the caller knows about its host. Nothing is read from the process. */
export interface HostFacts {
  agents?: readonly string[] | undefined;
  env?: Readonly<Record<string, string | undefined>> | undefined;
  platform?: string | undefined;
}

export interface Call extends HostFacts {
  tool: string;
  arguments?: unknown;
  cwd?: string | undefined;
}

export interface Connection extends HostFacts {
  host: string;
  port?: number | undefined;
  scheme?: Scheme | undefined;
  ips?: readonly string[] | undefined;
}

export type RuleDecision =
  | { action: Action; reason: string; ruleIndex: number; tags: readonly string[]; source: string }
  | { action: "passthrough"; reason: null; ruleIndex: null };

export type RulebookDecision = Outcome &
  (
    | { status: "ok"; matched_rule_id: string | null }
    | {
        status: "needs_input";
        matched_rule_id: null;
        missing_fields: string[];
        invalid_fields: string[];
      }
  );

/** An outcome under upstream's names, where `verdict` is the outcome's `decision`. */
export interface RecordOutcome {
  status: "ok" | "needs_input";
  verdict: Outcome["decision"];
  application_verdict: string;
  action: string;
  reason_code: string;
  matched_rule_id: string | null;
}

export interface DecisionRecord extends RecordOutcome {
  missing_fields?: string[];
  invalid_fields?: string[];
  evaluation?: {
    matched: boolean;
    checks: { field: string; operator: Operator; passed: boolean }[];
  };
  policy_id: string;
  policy_version: string;
  policy_hash: string;
  input_hash: string;
  rulebook_attestation: {
    schema_version: "rulebook_attestation_v1";
    bundle: Record<string, unknown>;
    bundle_hash: string;
  };
}

export interface RuleModule {
  decide: (call: Call) => RuleDecision;
  decideConnection: (target: Connection) => RuleDecision;
}

export interface RulebookModule {
  decide: (inputs: unknown) => RulebookDecision;
  record: (inputs: unknown) => Promise<DecisionRecord>;
}
