import { counted } from "../diagnostics/wording.js";
import { LIMITS } from "../policy/limits.js";

/** Looked for level by level, so that no depth or cycle can overflow the stack here or later. */
export function unhashable(request: unknown): string | undefined {
  let size = 0;
  let level = [request];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.requestNesting)
      return `the request nests more than ${LIMITS.requestNesting} levels deep`;
    const next: unknown[] = [];
    for (const value of level) {
      if (["bigint", "function", "symbol"].includes(typeof value))
        return `JSON cannot hold a ${typeof value}`;
      size += typeof value === "string" ? value.length : 0;
      for (const key of keysOf(value)) {
        size += String(key).length + 1;
        if (size > LIMITS.requestLength) break;
        next.push((value as Record<string, unknown>)[key]);
      }
      if (size > LIMITS.requestLength)
        return `the request has more than ${counted(LIMITS.requestLength, "character")}`;
    }
    level = next;
  }
  return undefined;
}

/** A list gives its keys one at a time, so that a long one is refused without a text for each. */
function keysOf(value: unknown): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return typeof value === "object" && value ? Object.keys(value) : [];
}
