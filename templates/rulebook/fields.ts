import { isObject, type Fields } from "../values.js";

const NO_FIELDS = /* @__PURE__ */ Object.create(null) as Fields;

export function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : NO_FIELDS;
}

/**
 * Whether a plain read may have found an inherited field. Engines answer this for nothing once the
 * object has been read, while testing each read would cost more than the decision.
 */
export function mayInherit(fields: Fields, isNameOnBase: boolean): boolean {
  const prototype: unknown = Object.getPrototypeOf(fields);
  return prototype !== null && (isNameOnBase || prototype !== Object.prototype);
}

/** A copy in which objects inherit nothing, down to `depth`. */
export function ownFields<T>(value: T, depth: number): T {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => ownFields(item, depth - 1)) as T;
  if (!isObject(value)) return value;
  const copy = Object.create(null) as Record<string, unknown>;
  for (const key of Object.getOwnPropertyNames(value)) copy[key] = ownFields(value[key], depth - 1);
  return copy as T;
}

/** An object with the known fields, and perhaps others. */
export type Open<Known> = Known | (Known & Record<string, unknown>);
