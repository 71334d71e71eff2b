import { once } from "./once.js";
import type { Json } from "./rulebook.js";

/** The type of a field, a fact or an expression in an extended rulebook. */
export type ValueType =
  | { kind: "string" | "number" | "integer" | "boolean" | "null" | "undefined" | "unknown" }
  | { kind: "literal"; value: string | number | boolean }
  | { kind: "list"; of: ValueType }
  | ObjectType
  /** With no member, it is the type of no value. */
  | { kind: "union"; of: ValueType[] };

/** A field that may be missing has `undefined` in its type. */
export interface ObjectType {
  kind: "object";
  fields: Record<string, ValueType>;
}

export const UNKNOWN: ValueType = { kind: "unknown" };

export function membersOf(type: ValueType): ValueType[] {
  return type.kind === "union" ? type.of : [type];
}

export function unionOf(types: ValueType[]): ValueType {
  const byText = new Map(types.flatMap(membersOf).map((type) => [JSON.stringify(type), type]));
  const [only, other] = byText.values();
  return only && !other ? only : { kind: "union", of: [...byText.values()] };
}

export const optional = (type: ValueType): ValueType => unionOf([type, { kind: "undefined" }]);

export function isOptional(type: ValueType): boolean {
  return membersOf(type).some(({ kind }) => kind === "undefined");
}

export const withoutUndefined = once((type: ValueType): ValueType =>
  unionOf(membersOf(type).filter(({ kind }) => kind !== "undefined")),
);

export type Sort = Exclude<ValueType["kind"], "literal" | "union" | "integer">;

/** The sorts of value that a type has: the literal `"gold"` is a `string`. */
export function sortsOf(type: ValueType): Sort[] {
  const sorts = membersOf(type).map((one) =>
    one.kind === "literal" ? typeof one.value : one.kind === "integer" ? "number" : one.kind,
  );
  return [...new Set(sorts)] as Sort[];
}

export function isOnly(type: ValueType, ...sorts: Sort[]): boolean {
  return sortsOf(type).every((sort) => sorts.includes(sort));
}

/** Whether a text, number, boolean or null is of the type. */
export function admits(type: ValueType, value: unknown): boolean {
  return membersOf(type).some((one) => {
    if (one.kind === "literal") return one.value === value;
    if (one.kind === "integer") return Number.isInteger(value);
    return one.kind === "unknown" || one.kind === (value === null ? "null" : typeof value);
  });
}

/** The type at a dotted path, which is optional if an object on the way is. None if it is not declared. */
export function typeAt(root: ValueType, path: string): ValueType | undefined {
  return path.split(".").reduce<ValueType | undefined>((outer, key) => {
    const object = outer && withoutUndefined(outer);
    if (!outer || object?.kind !== "object" || !Object.hasOwn(object.fields, key)) return undefined;
    const type = object.fields[key] as ValueType;
    return isOptional(outer) ? optional(type) : type;
  }, root);
}

/** Every path that `typeAt` knows. */
export function pathsIn(type: ValueType): string[] {
  const object = withoutUndefined(type);
  return Object.entries(object.kind === "object" ? object.fields : {}).flatMap(([key, inner]) => [
    key,
    ...pathsIn(inner).map((path) => `${key}.${path}`),
  ]);
}

/** As wide as a person means it: `5` is a number, and an empty list may get any entries. */
export function typeOfConstant(value: Json): ValueType {
  if (value === null) return { kind: "null" };
  if (Array.isArray(value))
    return { kind: "list", of: value.length > 0 ? unionOf(value.map(typeOfConstant)) : UNKNOWN };
  if (typeof value !== "object") return { kind: typeof value as "string" | "number" | "boolean" };
  const fields = Object.entries(value).map(([key, item]) => [key, typeOfConstant(item)] as const);
  return { kind: "object", fields: Object.fromEntries(fields) };
}
