import type { Check, Operator } from "./checks.js";
import type { Cell } from "./table.js";

/** The tests of the row that matched, which all passed. In a row, the rule's id follows its cells. */
export function checksOfRow(
  rows: readonly (readonly unknown[])[],
  fields: readonly string[],
  id: string,
): Check[] {
  const row = rows.find((cells) => cells[fields.length] === id);
  return fields.flatMap((field, column) =>
    operatorsOfCell(row?.[column] as Cell).map((operator) => ({ field, operator, passed: true })),
  );
}

function operatorsOfCell(cell: Cell): Operator[] {
  if (cell === null) return [];
  if (typeof cell !== "object") return ["eq"];
  return "length" in cell ? ["in"] : "not" in cell ? ["not_in"] : (Object.keys(cell) as Operator[]);
}
