// The lists of patterns in a rule's `match`, each with what it takes to edit it and to say it in words.
import { oneOf } from "../../diagnostics/wording.js";
import type { KeyedPatterns, Match } from "../../policy/rule-file.js";
import { allOf, patternWords } from "./words.js";

export interface MatchList {
  /** As a rule file writes it, such as `argv.args`. */
  name: string;
  patterns: string[];
  /** The words that lead up to the patterns, such as `host is`. */
  subject: string;
  /** Whether every pattern must hold, and not just one. */
  needsAll?: true;
  /** Whether a leading `!` negates. */
  negates?: true;
  /** The same match, with other patterns in this list. */
  replaced: (patterns: string[]) => Match;
}

type Manner = Pick<MatchList, "subject" | "needsAll" | "negates"> & { name?: string };
type ListKey<Of, Item = string> = {
  [Key in keyof Of]-?: NonNullable<Of[Key]> extends Item[] ? Key : never;
}[keyof Of];

const PLAIN: Record<ListKey<Match>, Manner> = {
  tools: { subject: "tool is" },
  agents: { subject: "agent is" },
  platforms: { subject: "platform is", name: "when.platform" },
  absent: { subject: "there is no argument", needsAll: true },
  effects: { subject: "effect is" },
  paths: { subject: "path is" },
};
const KEYED: Record<ListKey<Match, KeyedPatterns>, (key: string) => Manner & { name: string }> = {
  env: (key) => ({ name: `when.env.${key}`, subject: `$${key} is` }),
  context: (key) => ({ name: `context.${key}`, subject: `${key} is`, negates: true }),
  params: (key) => ({ name: `params.${key}`, subject: `${key} is`, negates: true }),
};
const ARGV: Record<keyof NonNullable<Match["argv"]>, Manner> = {
  command: { subject: "program is" },
  subcommand: { subject: "subcommand is" },
  pipeline: { subject: "pipeline is" },
  args: { subject: "its words include", needsAll: true, negates: true },
  anyArg: { subject: "its words include", negates: true },
};
const NETWORK: Record<keyof NonNullable<Match["network"]>, Manner> = {
  domains: { subject: "host is" },
  ips: { subject: "address is" },
  ports: { subject: "port is" },
  schemes: { subject: "scheme is" },
};

/** The lists that have patterns. */
export function listsOf(match: Match): MatchList[] {
  const listsIn = (
    block: object,
    manners: Record<string, Manner>,
    prefix: string,
    put: (block: object) => Match,
  ) =>
    Object.entries(manners).map(([key, manner]): MatchList => ({
      name: prefix + key,
      ...manner,
      patterns: (block as Record<string, string[] | undefined>)[key] ?? [],
      replaced: (patterns) => put({ ...block, [key]: patterns }),
    }));
  const keyed = (field: ListKey<Match, KeyedPatterns>) =>
    match[field].map(({ key, patterns }): MatchList => ({
      ...KEYED[field](key),
      patterns,
      replaced: (others) => ({
        ...match,
        [field]: match[field].map((one): KeyedPatterns =>
          one.key === key ? { key, patterns: others } : one,
        ),
      }),
    }));
  const plain =
    match.effects.length > 0
      ? { ...PLAIN, paths: { ...PLAIN.paths, negates: true as const } }
      : PLAIN;
  return [
    ...listsIn(match, plain, "", (whole) => whole as Match),
    ...(Object.keys(KEYED) as (keyof typeof KEYED)[]).flatMap(keyed),
    ...listsIn(match.argv ?? {}, ARGV, "argv.", (argv) => ({ ...match, argv }) as Match),
    ...listsIn(
      match.network ?? {},
      NETWORK,
      "network.",
      (network) => ({ ...match, network }) as Match,
    ),
  ].filter(({ patterns }) => patterns.length > 0);
}

/** Whether a list is about something that a connection has. */
export function isSeenByProxy(name: string): boolean {
  return /^(?:network\.|when\.|agents$)/.test(name);
}

export function isNegated({ negates }: MatchList, pattern: string): boolean {
  return negates === true && pattern.startsWith("!");
}

/** Whether a pattern is one more way for the rule to match, and not one more demand. */
export function isAlternative(list: MatchList, pattern: string): boolean {
  return !list.needsAll && !isNegated(list, pattern);
}

/** The rule's match with only these of a list's alternatives. */
export function narrowed(list: MatchList, alternatives: string[]): Match {
  const demands =
    list.needsAll || list.negates ? list.patterns.filter((one) => !isAlternative(list, one)) : [];
  return list.replaced([...alternatives, ...demands]);
}

export function listWords(list: MatchList, exceptions: string[] = []): string {
  const wanted = list.patterns.filter((pattern) => !isNegated(list, pattern)).map(patternWords);
  const negated = list.patterns.filter((pattern) => isNegated(list, pattern));
  const unwanted = [...negated.map((pattern) => pattern.slice(1)), ...exceptions].map(patternWords);
  const joined = list.needsAll && list.negates ? allOf(wanted) : oneOf(wanted);
  return `${list.subject} ${joined || "anything"}${unwanted.length > 0 ? ` but not ${oneOf(unwanted)}` : ""}`;
}

/** What fails a pattern that is a demand, in words. */
export function breachWords(list: MatchList, pattern: string): string {
  if (isNegated(list, pattern)) return `${list.subject} ${patternWords(pattern.slice(1))}`;
  return `${list.negates ? "its words lack" : "there is an argument"} ${patternWords(pattern)}`;
}
