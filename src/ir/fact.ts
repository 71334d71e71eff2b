import type { PathSource } from "../../templates/hardened/places.js";
import type { Expression } from "../policy/expression.js";
import type { ValueType } from "../policy/value-type.js";

/** Something known about the input. A module works each one out at most once a call. */
export type Fact =
  | { name: CallFact | TargetFact }
  | { name: "paths"; ignoreCase: boolean }
  | { name: "param" | "env" | "field"; key: string }
  /** The value of an expression of an extended rulebook. Equal keys stand for equal values. */
  | { name: "computed"; key: string; expression: Expression }
  | FreeValue
  | StepFact;

/** For the solver: a value of an extended rulebook that it knows only by type. Equal keys stand for equal values. */
export interface FreeValue {
  name: "free";
  key: string;
  /** A fact's name, or an expression in brackets. */
  words: string;
  type: ValueType;
  valueFor: (inputs: object) => unknown;
}

/** In hardened mode. Guards look at what a step `may` be, and allow rules at what it `must` be. */
export type StepFact =
  /** The step itself, for a test that all the steps of its command answer alike. */
  | { name: "command" }
  /** The step itself, for the paths that a guard leaves out, which its yes and its maybe both test. */
  | { name: "exception" }
  | { name: "sort" | "role" | "access" | "effect" | "kind" | "breadth" | "caselessPaths" }
  | { name: "signatures" | "ownPipeline" | "mayOptions" }
  | { name: `${"may" | "must"}${"Names" | "Subcommands" | "Tokens"}` }
  | { name: `${"may" | "mayAbsolute" | "inside" | "outside" | "absolute"}Paths`; key: PathSource }
  | { name: "mayParam" | "mustParam" | "scripts" | "pipelineTexts"; key: string }
  | { name: "contextValues" | "contextState"; key: string };

type CallFact = "tool" | "platform" | "agents" | "commandWords" | "tokens" | "pipeline" | "targets";

/** These stand inside a `some` over `targets`. */
type TargetFact = "host" | "port" | "scheme" | "addresses";
