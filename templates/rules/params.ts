import { ownValue } from "../values.js";
import type { Facts } from "./facts.js";

/** The arguments read so far, as a linked list: a call seldom reads more than two. */
export interface Param {
  readonly key: string;
  readonly leaves: string[];
  readonly next: Param | undefined;
}

/** The strings, numbers and booleans in an argument, as text. */
export function paramOf(facts: Facts, key: string): string[] {
  return facts.params?.key === key ? facts.params.leaves : readParam(facts, key);
}

function readParam(facts: Facts, key: string): string[] {
  for (let param = facts.params; param; param = param.next) {
    if (param.key === key) return param.leaves;
  }
  const value = ownValue(facts.call["arguments"], key);
  const leaves = typeof value === "string" ? [value] : leavesOf(value, 8);
  facts.params = { key, leaves, next: facts.params };
  return leaves;
}

export function leavesOf(value: unknown, depthLeft: number): string[] {
  if (typeof value === "string") return [value];
  if (typeof value === "number" || typeof value === "boolean") return [String(value)];
  if (typeof value !== "object" || value === null || depthLeft === 0) return [];
  return Object.values(value).flatMap((item) => leavesOf(item, depthLeft - 1));
}
