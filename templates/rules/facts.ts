import { isObject, NONE, ownValue, stringOr, stringsIn, type Fields } from "../values.js";
import type { Candidates } from "./candidates.js";
import type { Shell } from "./commands.js";
import type { Param } from "./params.js";
import type { Target } from "./targets.js";

/**
 * What is known of one call. Each fact is worked out when a rule first asks for it, by a
 * function short enough for engines to inline, which leaves the work to another.
 */
export interface Facts {
  readonly call: Fields;
  readonly tool: string;
  readonly argvWords: readonly RegExp[];
  candidates: Candidates | undefined;
  params: Param | undefined;
  paths: string[] | undefined;
  shell: Shell | undefined;
  targets: Target[] | undefined;
}

export function factsOf(input: unknown, argvWords: readonly RegExp[] = NONE): Facts {
  const call = isObject(input) ? input : {};
  return {
    call,
    tool: stringOr(call["tool"], ""),
    argvWords,
    candidates: undefined,
    params: undefined,
    paths: undefined,
    shell: undefined,
    targets: undefined,
  };
}

export function agentsOf(facts: Pick<Facts, "call">): string[] {
  return stringsIn(facts.call["agents"]);
}

export function platformOf(facts: Pick<Facts, "call">): string {
  return stringOr(facts.call["platform"], "");
}

/** The variable's value, as a list that is empty when it is not set. */
export function envOf(facts: Pick<Facts, "call">, name: string): string[] {
  const value = ownValue(facts.call["env"], name);
  return typeof value === "string" ? [value] : NONE;
}

export function hasArgument(facts: Pick<Facts, "call">, key: string): boolean {
  return ownValue(facts.call["arguments"], key) !== undefined;
}
