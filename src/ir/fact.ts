import type { PathSource } from "../../templates/hardened/places.js";

/** Something known about the input. A module works each one out at most once a call. */
export type Fact =
  | { name: CallFact | TargetFact }
  | { name: "paths"; ignoreCase: boolean }
  | { name: "param" | "env" | "field"; key: string }
  | StepFact;

/** In hardened mode. Guards look at what is `seen`, and allow rules at what is `written`. */
export type StepFact =
  /** The step that has the command, for a rule that is tried on each of its effects. */
  | { name: "command" }
  | { name: "role" | "access" | "effect" | "kind" | "breadth" | "caselessPaths" }
  | { name: "signatures" | "ownPipeline" | "seenOptions" }
  | { name: `${"seen" | "written"}${"Names" | "Subcommands" | "Tokens"}` }
  | { name: `${"seen" | "seenAbsolute" | "inside" | "outside" | "absolute"}Paths`; key: PathSource }
  | { name: "seenParam" | "writtenParam" | "scripts" | "pipelineTexts"; key: string };

type CallFact = "tool" | "platform" | "agents" | "commandWords" | "tokens" | "pipeline" | "targets";

/** These stand inside a `some` over `targets`. */
type TargetFact = "host" | "port" | "scheme" | "addresses";
