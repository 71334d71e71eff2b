import type { KeyedPatterns, Rule } from "../policy/rule-file.js";
import { flowList, flowText, wrapped } from "./describe.js";

/** A rule as lines for a comment: what it does, then a line for each dimension in YAML's flow style. */
export function describeRule({ action, reason, description, match }: Rule): string[] {
  const when = [...list("platform", match.platforms), ...keyed("env", match.env)];
  const { argv, network } = match;
  const dimensions = [
    ...list("tools", match.tools),
    ...list("agents", match.agents),
    ...block("when", when),
    ...list("absent", match.absent),
    ...keyed("params", match.params),
    ...list("paths", match.paths),
    ...(argv ? lists("argv", argv, ["command", "pipeline", "args", "anyArg"]) : []),
    ...(network ? lists("network", network, ["domains", "ips", "ports", "schemes"]) : []),
  ];
  return [
    ...wrapped(`${action}: ${reason}`),
    ...(description === undefined ? [] : wrapped(`description: ${description}`)),
    ...dimensions.flatMap(wrapped).map((line) => `  ${line}`),
  ];
}

function list(key: string, patterns: string[]): string[] {
  return patterns.length > 0 ? [`${flowText(key)}: ${flowList(patterns, flowText)}`] : [];
}

function block(key: string, entries: string[]): string[] {
  return entries.length > 0 ? [`${key}: { ${entries.join(", ")} }`] : [];
}

function keyed(name: string, entries: KeyedPatterns[]): string[] {
  return block(
    name,
    entries.flatMap(({ key, patterns }) => list(key, patterns)),
  );
}

function lists<Key extends string>(name: string, of: Record<Key, string[]>, keys: Key[]): string[] {
  return keyed(
    name,
    keys.map((key) => ({ key, patterns: of[key] })),
  );
}
