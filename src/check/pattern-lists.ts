import type { Match } from "../policy/rule-file.js";

/** One list of patterns in a rule. */
export interface PatternList {
  /** From the rule to the list. */
  at: string[];
  /** The last key of `at` or, for a list under `params` or `env`, that. */
  kind: string;
  patterns: string[];
  /** Whether it follows the pattern mode. */
  followsMode: boolean;
  mayNegate: boolean;
  /** A match that has only this dimension, with the given patterns. */
  alone: (patterns: string[]) => Match;
}

const EMPTY: Match = {
  tools: [],
  agents: [],
  platforms: [],
  env: [],
  absent: [],
  effects: [],
  params: [],
  paths: [],
};
const NO_ARGV = { command: [], subcommand: [], pipeline: [], args: [], anyArg: [] };
const NO_NETWORK = { domains: [], ips: [], ports: [], schemes: [] };

export function patternListsOf(match: Match): PatternList[] {
  const list = (
    kind: string,
    at: string[],
    patterns: string[],
    only: (patterns: string[]) => Partial<Match>,
  ): PatternList => ({
    at: ["match", ...at],
    kind,
    patterns,
    followsMode: ["params", "env", "paths", "args", "anyArg"].includes(kind),
    mayNegate: ["params", "args", "anyArg"].includes(kind),
    alone: (some) => ({ ...EMPTY, ...only(some) }),
  });
  const { argv = NO_ARGV, network = NO_NETWORK } = match;
  return [
    ...(["tools", "agents", "paths"] as const).map((key) =>
      list(key, [key], match[key], (some) => ({ [key]: some })),
    ),
    ...match.env.map(({ key, patterns }) =>
      list("env", ["when", "env", key], patterns, (some) => ({ env: [{ key, patterns: some }] })),
    ),
    ...match.params.map(({ key, patterns }) =>
      list("params", ["params", key], patterns, (some) => ({ params: [{ key, patterns: some }] })),
    ),
    ...(["command", "pipeline", "args", "anyArg"] as const).map((key) =>
      list(key, ["argv", key], argv[key], (some) => ({ argv: { ...NO_ARGV, [key]: some } })),
    ),
    ...(["domains", "ips", "ports"] as const).map((key) =>
      list(key, ["network", key], network[key], (some) => ({
        network: { ...NO_NETWORK, [key]: some },
      })),
    ),
  ].filter(({ patterns }) => patterns.length > 0);
}
