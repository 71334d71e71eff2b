import { quoted } from "../diagnostics/wording.js";

/** Words that people reach for, and that no spelling check would lead to ours. */
const SYNONYMS: Record<string, string> = {
  block: "deny",
  reject: "deny",
  permit: "allow",
  prompt: "ask",
  windows: "win32",
  macos: "darwin",
  "==": "eq",
  "!=": "neq",
  ">": "gt",
  ">=": "gte",
  "<": "lt",
  "<=": "lte",
  equals: "eq",
};

/** A hint that names the one of `choices` that was most likely meant, if any is close. */
export function didYouMean(written: string, choices: readonly string[]): string | undefined {
  const word = written.slice(0, 100).trim().toLowerCase();
  const reach = Math.max(1, Math.floor(word.length / 3));
  const [closest] = choices
    .map((choice) => ({
      choice,
      distance: SYNONYMS[word] === choice ? 0 : editDistance(word, choice.toLowerCase()),
    }))
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance);
  return closest && `did you mean ${quoted(closest.choice)}?`;
}

/** Two letters that changed places count as one edit. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = [];
    rows.push(row);
    for (let j = 0; j <= b.length; j++) {
      const replaced = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : i + j;
      row.push(Math.min(replaced, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1, i + j));
    }
  }
  return at(a.length, b.length);
}
