// Why a rulebook's condition fails.
import { nearestRows } from "../../../templates/report/nearest.js";
import { holds } from "../../interpreter/conditions.js";
import { evaluate } from "../../interpreter/extended/expression.js";
import { describeCondition } from "../../lower/describe-rulebook-rule.js";
import { expressionText, type Expression } from "../../policy/expression.js";
import type { RulebookCondition } from "../../policy/rulebook.js";
import { cellText, leavesOfCell, type Cell, type Table } from "../../policy/table.js";
import { operandsOf } from "./operands.js";
import { valueText } from "./value-text.js";

/** The leaves, the negations, or the parts of expressions, for which a condition fails. */
export function causesOf(condition: RulebookCondition, scope: unknown): string[] {
  if ("expression" in condition) return failingParts(condition.expression, scope);
  if (holds(condition, scope)) return [];
  const children =
    "all" in condition ? condition.all : "any" in condition ? condition.any : undefined;
  return children?.flatMap((child) => causesOf(child, scope)) ?? [describeCondition(condition)];
}

function failingParts(node: Expression, scope: unknown): string[] {
  if (evaluate(node, scope)) return [];
  if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) {
    const left = failingParts(node.left, scope);
    // The right side may rely on the left, as in `list !== undefined && sum(list) > 0`.
    const stops = node.operator === "&&" && left.length > 0;
    return stops ? left : [...left, ...failingParts(node.right, scope)];
  }
  // The values of plain names are listed already.
  const values = operandsOf(node)
    .filter(({ kind }) => kind !== "name")
    .map((side) => `${expressionText(side)} is ${valueText(evaluate(side, scope))}`);
  return [expressionText(node) + (values.length > 0 ? `, as ${values.join(" and ")}` : "")];
}

/** Of a table's first `count` rows, those that came nearest, each with the cells that fail. */
export function causesOfNearest(
  { columns, rows }: Table,
  count: number,
  scope: unknown,
): { at: number; failed: string[] }[] {
  const failingIn = (cells: readonly Cell[]) =>
    cells
      .map((cell, at) => ({ cell, field: columns[at]?.name ?? "" }))
      .filter(({ cell, field }) => !holds({ all: leavesOfCell(field, cell) }, scope));
  const earlier = rows.slice(0, count).map(({ cells }) => cells);
  return nearestRows(earlier, failingIn).map((at) => ({
    at,
    failed: failingIn(earlier[at] ?? []).map(({ field, cell }) => `${field} ${cellText(cell)}`),
  }));
}
