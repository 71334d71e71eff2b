import { joined, js, propertyKey, type Code } from "../code.js";
import { isIdentifier, RESERVED_WORDS } from "../escape.js";

/** A JSON value, or `undefined`, as a literal. */
export function emitConstant(value: unknown): Code {
  if (value === undefined) return js`undefined`;
  if (Array.isArray(value)) return js`${value.map(emitConstant)}`;
  if (typeof value !== "object" || value === null) return js`${value as string}`;
  return emitObject(Object.entries(value).map(([key, item]) => [key, emitConstant(item)]));
}

export function emitObject(members: [key: string, value: Code][]): Code {
  const written = members.map(([key, value]) =>
    value.text === key && isIdentifier(key) && !RESERVED_WORDS.includes(key)
      ? value
      : js`${propertyKey(key)}: ${value}`,
  );
  return js`{ ${joined(written, ", ")} }`;
}
