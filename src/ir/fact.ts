/** Something known about the input. A module works each one out at most once a call. */
export type Fact =
  | { name: CallFact | TargetFact }
  | { name: "paths"; ignoreCase: boolean }
  | { name: "param" | "env" | "field"; key: string };

type CallFact = "tool" | "platform" | "agents" | "commandWords" | "tokens" | "pipeline" | "targets";

/** These stand inside a `some` over `targets`, and `addressText` inside one over `addresses`. */
type TargetFact = "host" | "port" | "scheme" | "addresses" | "addressText";
