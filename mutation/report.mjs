import { readFileSync } from "node:fs";
import { relative } from "node:path";

export const isDetected = ({ status }) => status === "Killed" || status === "Timeout";

/** The score, and a line for each mutant that no test noticed. Errors count against the score. */
export function summarise(mutants) {
  const counts = {};
  for (const { status } of mutants) counts[status] = (counts[status] ?? 0) + 1;
  const percent = ((100 * mutants.filter(isDetected).length) / mutants.length).toFixed(1);
  const tally = Object.entries(counts).map(([status, count]) => `${status} ${count}`);
  const lines = mutants.filter((mutant) => !isDetected(mutant)).map(describe);
  return {
    score: `${percent}% of ${mutants.length} mutants: ${tally.sort().join(", ")}`,
    list: lines.sort(new Intl.Collator("en", { numeric: true }).compare).join(""),
  };
}

function describe({ fileName, location: { start, end }, replacement, status }) {
  const lines = readFileSync(fileName, "utf8")
    .split("\n")
    .slice(start.line - 1, end.line);
  lines.push(lines.pop().slice(0, end.column - 1));
  const original = lines.join("\n").slice(start.column - 1);
  const mark = status === "Survived" ? "" : ` [${status}]`;
  const place = `${relative(".", fileName)}:${start.line}`;
  return `${place}${mark} ${shortened(original)} -> ${shortened(replacement)}\n`;
}

function shortened(code) {
  const line = code.replace(/\s*\n\s*/g, " ");
  return line.length > 160 ? `${line.slice(0, 159)}…` : line;
}
