import type { PathSource } from "../../templates/hardened/places.js";
import type { CodePointRange } from "../policy/glob.js";
import type { PortRange } from "../policy/network.js";
import type { FieldType } from "../policy/rulebook.js";
import type { Fact } from "./fact.js";

/** A condition of either format. `some` names a fact, and the tests inside look at its value. */
export type Condition =
  | { kind: "all" | "any"; of: Condition[] }
  | { kind: "not"; of: Condition }
  /** Some value of the fact meets `where`. Many facts have exactly one value. */
  | { kind: "some"; fact: Fact; where: Condition }
  | { kind: "hasArgument"; key: string }
  /** Path globs against one path of a step. `meaning` is the same in plain tests, for the solver. */
  | {
      kind: "pathMayMatch" | "pathMustMatch";
      source: PathSource;
      patterns: string[];
      meaning: Condition;
    }
  /** Path globs against a step's subject, where that stands for many paths. */
  | { kind: "mayReach" | "coversWildcards"; patterns: string[] }
  /** Alternatives, each tried only on a text that has one of its keys. */
  | { kind: "patternIndex"; patterns: { keys: string[]; test: Condition }[] }
  | TextTest
  | NetworkTest
  | ValueTest;

export type TextTest =
  | Glob
  | { kind: "equals" | "prefix" | "suffix" | "substring"; text: string }
  | { kind: "oneLine" }
  | { kind: "regex"; source: string; flags: string }
  | { kind: "stringSet" | "prefixTrie"; texts: string[] };

export type NetworkTest =
  /** `name` for a domain with its subdomains, and the forms with stars that `coversHost` takes. */
  | { kind: "domains"; domains: string[] }
  /** CIDR blocks with their host bits cleared. */
  | { kind: "blocks"; blocks: string[] }
  /** Rising and apart. */
  | { kind: "ports"; ranges: PortRange[] };

export type ValueTest =
  | { kind: "exists" }
  | { kind: "hasType"; type: FieldType }
  | { kind: "sameAsOneOf"; values: Scalar[] }
  | { kind: "compare"; operator: ">" | ">=" | "<" | "<="; value: number }
  | { kind: "contains"; value: Scalar };

export type Scalar = string | number | boolean | null;

export interface Glob {
  kind: "glob";
  parts: GlobPart[];
  ignoreCase: boolean;
}

export type GlobPart =
  | { kind: "text"; text: string }
  | { kind: "char"; negated: boolean; ranges: CodePointRange[] }
  | { kind: "star"; within: StarReach };

/** What a star may cross: anything but a `/`, anything but a line break, or anything. */
export type StarReach = "segment" | "line" | "text";
