import { figure } from "../lib/format.mjs";

/**
 * What every group yields. A budget is an upper bound, in the same unit as the value.
 * @typedef {{ subject: string, value: number, budget: number, unit: string, detail?: string }} Row
 */

export const HEADER = ["Group", "Subject", "Measured", "Budget", "Result", "Detail"];

export const isMet = (row) => row.value <= row.budget;

export function cells(group, row) {
  // Counts stay exact: 4,097 bytes must not read as 4,100.
  const amount = (value) =>
    `${Number.isInteger(value) ? value.toLocaleString("en-US") : figure(value)} ${row.unit}`;
  const result = isMet(row) ? "met" : "**missed**";
  return [group, row.subject, amount(row.value), amount(row.budget), result, row.detail ?? ""];
}
