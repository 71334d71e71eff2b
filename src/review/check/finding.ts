import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import type { Problem, ValuePath } from "../../diagnostics/problem.js";
import type { Origin } from "../../load/load.js";

/** A problem with one rule. Its paths start at the rule. */
export interface Finding extends Omit<Problem, "at" | "related"> {
  ruleIndex: number;
  at?: ValuePath;
  example?: object;
  related?: { ruleIndex: number; message: string }[];
}

export function diagnosticOf(finding: Finding, origins: Origin[]): Diagnostic {
  const { ruleIndex, at = [], example, related = [], ...problem } = finding;
  const originOf = (index: number) => origins[index] as Origin;
  const { document, at: rule } = originOf(ruleIndex);
  const places = related.map(({ ruleIndex, message }) => {
    const other = originOf(ruleIndex);
    return { ...other.document.placeOf(other.at), message };
  });
  return {
    ...document.diagnose({ severity: "warning", ...problem, at: [...rule, ...at] }),
    ruleIndex,
    ...(example && { example }),
    ...(places.length > 0 && { related: places }),
  };
}
