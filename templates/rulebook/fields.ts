import { isObject, type Fields } from "../values.js";

/**
 * An object on which a plain read finds only own fields, since testing each read would cost more
 * than the decision. `isInherited` says that `Object.prototype` has a name that will be read.
 */
export function fieldsOf(value: unknown, isInherited: boolean): Fields {
  if (!isObject(value)) return Object.create(null) as Fields;
  if (!isInherited && Object.getPrototypeOf(value) === Object.prototype) return value;
  return Object.create(null, Object.getOwnPropertyDescriptors(value)) as Fields;
}

/** An object with the known fields, and perhaps others. */
export type Open<Known> = Known | (Known & Record<string, unknown>);
