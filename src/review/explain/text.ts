import { counted, printable } from "../../diagnostics/wording.js";
import type { Loaded } from "../../load/load.js";
import type { Explanation } from "./explain.js";
import { outcomeOf } from "./outcome.js";
import { ruleIndexOf, ruleLabel } from "./rule-labels.js";
import type { TakenRow, Trace } from "./trace.js";
import { valueText } from "./value-text.js";

export function explanationText({ decision, traces }: Explanation, loaded: Loaded): string {
  const index = ruleIndexOf(loaded, decision);
  const alsoNeeded =
    outcomeOf(decision) === "allow" ? traces.map(({ ruleIndex }) => ruleIndex) : [];
  const rules = new Set([index, ...alsoNeeded.filter((other) => other !== null)]);
  const cause =
    index === null && "reason" in decision && decision.reason
      ? decision.reason
      : [...rules].map((rule) => ruleLabel(loaded, rule)).join("; and ");
  const lines = traces.flatMap((trace, at) => {
    const own = traceLines(trace, loaded);
    return trace.action === undefined
      ? own
      : [`step ${at + 1} of ${traces.length}: ${trace.action}`, ...own.map(indented)];
  });
  if ("data" in decision && Object.keys(decision.data ?? {}).length > 0)
    lines.push(`data: ${valueText(decision.data)}`);
  return [`${outcomeOf(decision)}: ${cause}`, ...lines.map(indented)].map(printable).join("\n");
}

const indented = (line: string) => `  ${line}`;

function traceLines(trace: Trace, loaded: Loaded): string[] {
  const { facts, rows = [], skipped, unlisted, ruleIndex, isMaybe } = trace;
  const winner = (label: string) => (isMaybe ? `? ${label} (may match, so it asks)` : `✓ ${label}`);
  return [
    ...Object.entries(facts).flatMap(([name, value]) => [
      `${name}: ${valueText(value)}`,
      ...rows.filter(({ fact }) => fact === name).map((row) => indented(rowLine(row))),
    ]),
    ...skipped.map(
      ({ ruleIndex, failed }) => `✗ ${ruleLabel(loaded, ruleIndex)} (fails ${failed.join("; ")})`,
    ),
    ...(unlisted ? [`✗ ${counted(unlisted, "more row")}, none nearer than those`] : []),
    ...(ruleIndex === null ? [] : [winner(ruleLabel(loaded, ruleIndex))]),
  ];
}

function rowLine({ path, line, text = "" }: TakenRow): string {
  return line === null ? `no row of ${path} holds` : `from ${path}:${line} ${text}`;
}
