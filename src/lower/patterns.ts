import type { Condition, Glob, GlobPart, StarReach } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { ALWAYS, any, some } from "../ir/logic.js";
import { parseGlob, type CodePointRange, type GlobToken } from "../policy/glob.js";
import type { RulePolicy } from "../policy/rule-file.js";

const STOPS: Record<StarReach, CodePointRange[]> = {
  segment: [[0x2f, 0x2f]],
  line: [
    [0x0a, 0x0a],
    [0x0d, 0x0d],
    [0x2028, 0x2029],
  ],
  text: [],
};

/** A dimension: it holds when its list is empty, or some test passes on some value. */
export function someMatches(fact: Fact, tests: Condition[]): Condition {
  return tests.length === 0 ? ALWAYS : some(fact, any(tests));
}

export function splitNegated<T>(
  patterns: string[],
  testOf: (pattern: string) => T,
): { wanted: T[]; unwanted: T[] } {
  const isNegated = (pattern: string) => pattern.startsWith("!");
  return {
    wanted: patterns.filter((pattern) => !isNegated(pattern)).map(testOf),
    unwanted: patterns.filter(isNegated).map((pattern) => testOf(pattern.slice(1))),
  };
}

export function globTest(pattern: string, policy: RulePolicy): Glob {
  return globOf(parseGlob(pattern), reachOf(policy));
}

export function valueTest(pattern: string, policy: RulePolicy): Condition {
  return policy.patternMode === "regex" ? regexTest(pattern) : globTest(pattern, policy);
}

export function pathTest(pattern: string, policy: RulePolicy): Condition {
  if (policy.patternMode === "regex") return regexTest(pattern);
  return {
    ...globOf(parseGlob(pattern), "segment", reachOf(policy)),
    ignoreCase: policy.caseInsensitivePaths,
  };
}

function regexTest(source: string): Condition {
  return { kind: "regex", source, flags: "u" };
}

function reachOf({ hardened }: RulePolicy): StarReach {
  return hardened ? "text" : "line";
}

/** `within` is what `*` and `?` may cross, and `far` what `**` may. */
export function globOf(tokens: GlobToken[], within: StarReach = "line", far = within): Glob {
  const parts = tokens.map((token): GlobPart => {
    switch (token.kind) {
      case "text":
        return token;
      case "class":
        return { kind: "char", negated: token.negated, ranges: token.ranges };
      case "one":
        return { kind: "char", negated: true, ranges: STOPS[within] };
      case "star":
        return { kind: "star", within };
      case "globstar":
        return { kind: "star", within: far };
    }
  });
  return { kind: "glob", parts, ignoreCase: false };
}
