// Lays plain data out as literals, for tables on which prettier would take seconds.
import { isIdentifier, stringLiteral } from "./escape.js";

export const LINE_WIDTH = 100;

export function onOneLine(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  const members = Object.entries(value).map(([key, item]) => `${keyText(key)}: ${onOneLine(item)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** A plain `__proto__` would set the prototype. */
export function keyText(key: string): string {
  if (key === "__proto__") return `[${stringLiteral(key)}]`;
  return isIdentifier(key) ? key : stringLiteral(key);
}

/** On one line if it fits in what `used` leaves of it, and otherwise with an entry a line. */
export function layOutLiteral(value: unknown, indent: string, used = indent.length): string {
  const inline = onOneLine(value);
  if (typeof value !== "object" || value === null || used + inline.length < LINE_WIDTH) {
    return inline;
  }
  const inner = `${indent}  `;
  const entries = Object.entries(value).map(([key, item]) => {
    const start = Array.isArray(value) ? inner : `${inner}${keyText(key)}: `;
    return `${start}${layOutLiteral(item, inner, start.length)},\n`;
  });
  const [open, close] = Array.isArray(value) ? ["[", "]"] : ["{", "}"];
  return `${open}\n${entries.join("")}${indent}${close}`;
}
