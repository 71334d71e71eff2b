import type { Condition } from "../ir/condition.js";
import { all, ALWAYS, any, not, some } from "../ir/logic.js";
import { forOperands, startOf, withFolders } from "../policy/hardened.js";
import type { RulePolicy } from "../policy/rule-file.js";
import { pathTest } from "./patterns.js";
import type { View } from "./step-views.js";

export function guardedPaths(written: string[], view: View, policy: RulePolicy): Condition {
  if (written.length === 0) return ALWAYS;
  const mode = policy.patternMode;
  const test = (pattern: string) => pathTest(pattern, policy);
  const patterns = written.flatMap((pattern) => withFolders(pattern, mode));
  const absolute = patterns.filter((pattern) => startOf(pattern, mode) === "absolute");
  const others = patterns.filter((pattern) => startOf(pattern, mode) !== "absolute");
  return any([
    view.match({ name: "seenPaths" }, others, test),
    view.match(
      { name: "operands" },
      others.flatMap((p) => forOperands(p, mode)),
      test,
    ),
    view.match({ name: "seenAbsolutePaths" }, absolute, test),
  ]);
}

export function allowedPaths(patterns: string[], policy: RulePolicy): Condition {
  if (patterns.length === 0) return ALWAYS;
  const tests: Record<"insidePaths" | "outsidePaths" | "absolutePaths", Condition[]> = {
    insidePaths: [],
    outsidePaths: [],
    absolutePaths: [],
  };
  for (const pattern of patterns) {
    const [start, test] = [startOf(pattern, policy.patternMode), pathTest(pattern, policy)];
    if (start === "absolute") tests.absolutePaths.push(test);
    else if (start === 0) tests.insidePaths.push(test);
    else tests.outsidePaths.push(all([test, not(climbsPast(start))]));
  }
  const names = Object.keys(tests) as (keyof typeof tests)[];
  return any(names.map((name) => some({ name }, any(tests[name]))));
}

/** A resolved path has its `..` at the start, so one more than the pattern spells met a wildcard. */
function climbsPast(levels: number): Condition {
  const text = `${"../".repeat(levels)}..`;
  return any([
    { kind: "equals", text },
    { kind: "prefix", text: `${text}/` },
  ]);
}
