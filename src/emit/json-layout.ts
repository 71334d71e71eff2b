import { stringLiteral } from "./escape.js";

/** A list that is wider than this has an entry a line, so that one more is one more line of diff. */
const WIDEST_LIST = 200;

const NEW_LINE_KEYS = ["action", "if"];

/** A row of the table of rules as JSON, with its keys, its decision and its test on a line each. */
export function layOutJson(value: unknown, indent = "    "): string {
  if (typeof value === "string") return stringLiteral(value);
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => layOutJson(item, `${indent}  `));
    const inline = items.join(", ");
    return inline.length <= WIDEST_LIST ? `[${inline}]` : `[${items.join(`,\n${indent}  `)}]`;
  }
  const members = Object.entries(value).map(([key, item], at) => {
    const separator = at === 0 ? "" : NEW_LINE_KEYS.includes(key) ? `,\n${indent}` : ", ";
    return `${separator}${stringLiteral(key)}: ${layOutJson(item, indent)}`;
  });
  return `{${members.join("")}}`;
}
