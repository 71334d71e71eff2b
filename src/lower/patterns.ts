import type { Condition, Glob, GlobPart } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { ALWAYS, any, some } from "../ir/logic.js";
import { parseGlob, type CodePointRange, type GlobToken } from "../policy/glob.js";
import type { RulePolicy } from "../policy/rule-file.js";

const LINE_BREAKS: CodePointRange[] = [
  [0x0a, 0x0a],
  [0x0d, 0x0d],
  [0x2028, 0x2029],
];
const SLASH: CodePointRange[] = [[0x2f, 0x2f]];

/** A dimension: it holds when its list is empty, or some test passes on some value. */
export function someMatches(fact: Fact, tests: Condition[]): Condition {
  return tests.length === 0 ? ALWAYS : some(fact, any(tests));
}

export function splitNegated(
  patterns: string[],
  testOf: (pattern: string) => Condition,
): { wanted: Condition[]; unwanted: Condition[] } {
  const isNegated = (pattern: string) => pattern.startsWith("!");
  return {
    wanted: patterns.filter((pattern) => !isNegated(pattern)).map(testOf),
    unwanted: patterns.filter(isNegated).map((pattern) => testOf(pattern.slice(1))),
  };
}

export function globTest(pattern: string): Glob {
  return globOf(parseGlob(pattern));
}

export function valueTest(pattern: string, policy: RulePolicy): Condition {
  return policy.patternMode === "regex" ? regexTest(pattern) : globTest(pattern);
}

export function pathTest(pattern: string, policy: RulePolicy): Condition {
  if (policy.patternMode === "regex") return regexTest(pattern);
  return { ...globOf(parseGlob(pattern), "segment"), ignoreCase: policy.caseInsensitivePaths };
}

function regexTest(source: string): Condition {
  return { kind: "regex", source, flags: "u" };
}

export function globOf(tokens: GlobToken[], within: "line" | "segment" = "line"): Glob {
  const parts = tokens.map((token): GlobPart => {
    switch (token.kind) {
      case "text":
        return token;
      case "class":
        return { kind: "char", negated: token.negated, ranges: token.ranges };
      case "one":
        return { kind: "char", negated: true, ranges: within === "line" ? LINE_BREAKS : SLASH };
      case "star":
        return { kind: "star", within };
      case "globstar":
        return { kind: "star", within: "line" };
    }
  });
  return { kind: "glob", parts, ignoreCase: false };
}
