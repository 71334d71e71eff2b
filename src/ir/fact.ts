/** Something known about the input. A module works each one out at most once a call. */
export type Fact =
  | { name: CallFact | TargetFact }
  | { name: "paths"; ignoreCase: boolean }
  | { name: "param" | "env" | "field"; key: string }
  | StepFact;

/** In hardened mode. Guards look at what is `seen`, and allow rules at what is `written`. */
export type StepFact =
  | { name: "role" | "kind" | "flags" | "signatures" | "ownPipeline" }
  | { name: `${"seen" | "written"}${"Names" | "Tokens"}` }
  | { name: "seenPaths" | "seenAbsolutePaths" | "operands" }
  | { name: `${"inside" | "outside" | "absolute"}Paths` }
  | { name: "seenParam" | "writtenParam" | "scripts" | "stretches"; key: string };

type CallFact = "tool" | "platform" | "agents" | "commandWords" | "tokens" | "pipeline" | "targets";

/** These stand inside a `some` over `targets`. */
type TargetFact = "host" | "port" | "scheme" | "addresses";
