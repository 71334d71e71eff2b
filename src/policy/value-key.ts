import { isObject } from "../../templates/values.js";

/** Equal for values that are the same as JSON, whatever the order of their keys. */
export function valueKey(value: unknown): string {
  const inOrder = (_: string, part: unknown) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return value === undefined ? "undefined" : JSON.stringify(value, inOrder);
}
