import type { Condition } from "../ir/condition.js";
import type { Fact } from "../ir/fact.js";
import { all, ALWAYS, any, NEVER, not, some } from "../ir/logic.js";
import {
  clusterOf,
  hasSeparator,
  isCommandKey,
  isCommandRule,
  isGuard,
  isLiteral,
} from "../policy/hardened.js";
import type { Argv, KeyedPatterns, Match, Rule, RulePolicy } from "../policy/rule-file.js";
import { coversTool, hostCondition } from "./match.js";
import { networkCondition } from "./network.js";
import { globTest, someMatches, splitNegated, valueTest } from "./patterns.js";
import { allowedPaths, guardedPaths } from "./step-paths.js";
import { viewsOf, type View } from "./step-views.js";

const IS_WRITE = some({ name: "role" }, { kind: "equals", text: "write" });

const isKind = (...kinds: string[]) =>
  some({ name: "kind" }, any(kinds.map((text) => ({ kind: "equals", text }))));

/** When a rule matches one step of a call, in hardened mode. */
export function stepCondition(rule: Rule, policy: RulePolicy, match = rule.match): Condition {
  const { seen, written } = viewsOf(match, policy);
  // A negated pattern takes the other side's view.
  const [own, other] = isGuard(rule) ? [seen, written] : [written, seen];
  const tools = match.tools.map((pattern) => globTest(pattern, policy));
  const paths = isGuard(rule)
    ? guardedPaths(match.paths, seen, policy)
    : allowedPaths(match.paths, policy);
  return all([
    any([
      someMatches({ name: "tool" }, tools),
      coversTool(match, "write", policy) ? IS_WRITE : NEVER,
    ]),
    hostCondition(match, policy),
    ...match.absent.map((key) => not({ kind: "hasArgument", key })),
    ...match.params.map((param) => paramCondition(param, own, other, policy)),
    match.argv ? argvCondition(match.argv, own, other, policy) : ALWAYS,
    paths,
    match.network ? networkCondition(match.network, policy) : ALWAYS,
    isGuard(rule) ? ALWAYS : allowedKinds(match),
  ]);
}

/** Allowing a path or a host does not allow every command that names it. */
function allowedKinds(match: Match): Condition {
  if (isCommandRule(match)) return ALWAYS;
  if (match.paths.length > 0) return isKind("none");
  return match.network ? isKind("none", "fetch") : ALWAYS;
}

function knowable({ isSeen }: View): Condition {
  return isSeen ? ALWAYS : not(isKind("opaque"));
}

function paramCondition(
  { key, patterns }: KeyedPatterns,
  own: View,
  other: View,
  policy: RulePolicy,
): Condition {
  const mode = policy.patternMode;
  const test = (pattern: string) => valueTest(pattern, policy);
  const factOf = (view: View): Fact => ({ name: view.isSeen ? "seenParam" : "writtenParam", key });
  const { wanted, unwanted } = splitNegated(patterns, String);
  const inStep =
    wanted.length > 0 ? own.match(factOf(own), wanted, test) : some(factOf(own), ALWAYS);
  const isExcluded = other.match(factOf(other), unwanted, test);
  if (!isCommandKey(key)) return all([inStep, not(isExcluded)]);

  const wide = own.isSeen ? wanted.filter((pattern) => hasSeparator(pattern, mode)) : [];
  const whole = wanted.filter((pattern) => isLiteral(pattern, mode));
  const holds = any([
    all([inStep, knowable(own)]),
    own.match({ name: "stretches", key }, wide, test),
    some({ name: "scripts", key }, any(whole.map(test))),
  ]);
  return all([holds, not(isExcluded)]);
}

function argvCondition(argv: Argv, own: View, other: View, policy: RulePolicy): Condition {
  const names: Fact = { name: own.isSeen ? "seenNames" : "writtenNames" };
  const glob = (pattern: string) => globTest(pattern, policy);
  const args = splitNegated(argv.args, String);
  const anyArg = splitNegated(argv.anyArg, String);
  return all([
    argv.command.length > 0 ? own.match(names, argv.command, glob) : some(names, ALWAYS),
    argv.pipeline.length > 0 ? pipelineCondition(argv.pipeline, own, policy) : ALWAYS,
    ...args.wanted.map((pattern) => someToken([pattern], own, policy)),
    anyArg.wanted.length > 0 ? someToken(anyArg.wanted, own, policy) : ALWAYS,
    not(someToken([...args.unwanted, ...anyArg.unwanted], other, policy)),
    knowable(own),
  ]);
}

/** A guard looks for the pattern between any two `|` of the whole call's signature. */
function pipelineCondition(patterns: string[], view: View, policy: RulePolicy): Condition {
  const glob = (pattern: string) => globTest(pattern, policy);
  if (!view.isSeen) return view.match({ name: "ownPipeline" }, patterns, glob);
  return view.match({ name: "signatures" }, patterns, (pattern) => glob(`*|${pattern}|*`));
}

function someToken(patterns: string[], view: View, policy: RulePolicy): Condition {
  const tokens: Fact = { name: view.isSeen ? "seenTokens" : "writtenTokens" };
  const clusters = patterns.map((pattern) => {
    const letters = view.isSeen ? clusterOf(pattern, policy.patternMode) : undefined;
    return letters ? all(letters.map((text) => ({ kind: "substring", text }))) : NEVER;
  });
  return any([
    view.match(tokens, patterns, (pattern) => valueTest(pattern, policy)),
    some({ name: "flags" }, any(clusters)),
  ]);
}
