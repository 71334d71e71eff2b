import type { ProgramTable } from "../../templates/effects/table.js";
import { isIdentifier, stringLiteral } from "./escape.js";

const LINE_WIDTH = 100;

/** The program table as an object literal. It is laid out here, since prettier would take seconds. */
export function declareProgramTable(table: ProgramTable, hasTypes: boolean): string {
  const comment = "/** What is known of the programs that this policy can tell apart. */";
  return `${comment}\nconst PROGRAMS${hasTypes ? ": ProgramTable" : ""} = ${layOut(table, "", 0)};\n`;
}

/** On one line if it fits in what `used` leaves of it. Otherwise a list fills lines. */
function layOut(value: unknown, indent: string, used: number): string {
  const inline = onOneLine(value);
  if (typeof value !== "object" || value === null || used + inline.length < LINE_WIDTH)
    return inline;
  const inner = `${indent}  `;
  if (Array.isArray(value)) return `[\n${filledLines(value.map(onOneLine), inner)}\n${indent}]`;
  const members = Object.entries(value).map(([key, item]) => {
    const start = `${keyText(key)}: `;
    return start + layOut(item, inner, inner.length + start.length);
  });
  return `{\n${members.map((member) => `${inner}${member},`).join("\n")}\n${indent}}`;
}

function onOneLine(value: unknown): string {
  if (typeof value === "string") return stringLiteral(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  const members = Object.entries(value).map(([key, item]) => `${keyText(key)}: ${onOneLine(item)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** A plain `__proto__` would set the prototype. */
function keyText(key: string): string {
  if (key === "__proto__") return `[${stringLiteral(key)}]`;
  return isIdentifier(key) ? key : stringLiteral(key);
}

function filledLines(items: string[], indent: string): string {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length + 2 <= LINE_WIDTH) {
      lines[lines.length - 1] = `${last} ${item},`;
    } else lines.push(`${indent}${item},`);
  }
  return lines.join("\n");
}
