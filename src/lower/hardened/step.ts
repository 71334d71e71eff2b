// What a rule means in hardened mode, as a condition on one step of a call.
import type { Condition } from "../../ir/condition.js";
import { all, ALWAYS, any, conjunctsOf, NEVER, not, some } from "../../ir/logic.js";
import { exceptionsTo } from "../../policy/exceptions.js";
import {
  asPolicyOf,
  isCommandKey,
  isCommandRule,
  isGuard,
  pathPatternsOf,
} from "../../policy/hardened.js";
import {
  effectsMetBy,
  impliesProgram,
  UNUSUAL_NAMES,
  withoutCommand,
} from "../../policy/hardened.js";
import type { Match, Rule, RulePolicy, WrittenKey } from "../../policy/rule-file.js";
import { coversTool, hostConditions } from "../match.js";
import { networkCondition } from "../network.js";
import { globTest, someMatches } from "../patterns.js";
import {
  argvCondition,
  contextCondition,
  IS_OPAQUE,
  NOT_OPAQUE,
  paramCondition,
  type Sides,
} from "./command.js";
import { allowedPath, coveredWildcards, guardedPath, reachedPath } from "./paths.js";
import { commandViews, isOneOf } from "./views.js";

type Dimensions = Record<WrittenKey, Condition>;

/** When a rule answers yes for a step that it is tried on. */
export function yesCondition(rule: Rule, given: RulePolicy): Condition {
  const policy = asPolicyOf(rule, given);
  const dimensions = dimensionsOf(rule, policy);
  return isGuard(rule)
    ? allOf({ ...dimensions, paths: guardedPaths(rule, policy) })
    : eachOnce([
        allOf({ ...dimensions, paths: allowedPaths(rule.match, policy) }),
        allowedKinds(rule.match, policy),
      ]);
}

function eachOnce(conditions: Condition[]): Condition {
  return all([...new Set(conditions.flatMap(conjunctsOf))]);
}

/** When a guard might meet a step that is not known in full. */
export function maybeCondition(rule: Rule, given: RulePolicy): Condition {
  if (!isGuard(rule)) return NEVER;
  const policy = asPolicyOf(rule, given);
  const { match } = rule;
  const { wanted } = pathPatternsOf(match);
  const reached = all([reachedPath(wanted, policy), not(excusedSubject(rule, policy))]);
  const unknown = match.context.map(({ key }) => isOneOf({ name: "contextState", key }, "unknown"));
  const contexts = contextsOf(rule, policy).map((meets, at) => any([meets, unknown[at] ?? NEVER]));
  const paths = any([reached, all([any(unknown), guardedPaths(rule, policy)])]);
  return any([
    all([IS_OPAQUE, opaqueCondition(rule, policy)]),
    allOf({ ...dimensionsOf(rule, policy), context: all(contexts), paths }),
  ]);
}

/** An opaque command may be any command, and have any effect on any subject. */
function opaqueCondition(rule: Rule, policy: RulePolicy): Condition {
  const match = withoutCommand(rule.match);
  const dimensions = dimensionsOf({ ...rule, match }, policy);
  if (match.effects.length === 0) {
    if (!isCommandRule(rule.match)) return NEVER;
    return allOf({ ...dimensions, paths: guardedPaths(rule, policy) });
  }
  const meetsFiles = match.paths.length > 0 && fileAccessesOf(match, policy).length > 0;
  const { tools, agents, when, absent, params } = dimensions;
  return all([meetsFiles ? ALWAYS : tools, agents, when, absent, params]);
}

function allOf(dimensions: Dimensions): Condition {
  return all(Object.values(dimensions));
}

/** In the order that they are tested, with `paths` left open. */
function dimensionsOf(rule: Rule, policy: RulePolicy): Dimensions {
  const { match } = rule;
  const { network, argv } = match;
  const sides = sidesOf(rule, policy);
  const effects = effectsMetBy(match);
  return {
    tools: toolCondition(match, match.paths.length > 0 && isGuard(rule), policy),
    ...hostConditions(match, policy),
    absent: all(match.absent.map((key) => not({ kind: "hasArgument", key }))),
    effects:
      effects.length > 0
        ? isOneOf({ name: "effect" }, ...effects.filter((kind) => !network || kind === "connect"))
        : ALWAYS,
    context: all(contextsOf(rule, policy)),
    argv: argv
      ? onceIf(argv.args.length + argv.anyArg.length > 0, argvCondition(argv, sides, policy))
      : ALWAYS,
    params: all(
      match.params.map((one) => onceIf(isCommandKey(one.key), paramCondition(one, sides, policy))),
    ),
    paths: ALWAYS,
    network: network ? networkCondition(network, policy) : ALWAYS,
  };
}

/** A test of all a command's words is made once for the command, and not again for each of its files. */
function onceIf(readsAllWords: boolean, condition: Condition): Condition {
  return readsAllWords ? some({ name: "command" }, condition) : condition;
}

function sidesOf(rule: Rule, policy: RulePolicy): Sides {
  const { may, must } = commandViews(rule.match, policy);
  return isGuard(rule) ? { own: may, other: must } : { own: must, other: may };
}

function contextsOf(rule: Rule, policy: RulePolicy): Condition[] {
  return rule.match.context.map((one) => contextCondition(one, sidesOf(rule, policy).own, policy));
}

/** A redirection is the tool `write` too, and with `meetsFiles` so is whatever writes or reads. */
function toolCondition(match: Match, meetsFiles: boolean, policy: RulePolicy): Condition {
  const tests = match.tools.map((pattern) => globTest(pattern, policy));
  const asRedirection = coversTool(match, "write", policy) ? ["write"] : [];
  return any([
    someMatches({ name: "tool" }, tests),
    meetsFiles
      ? isOneOf({ name: "access" }, ...fileAccessesOf(match, policy))
      : isOneOf({ name: "role" }, ...asRedirection),
  ]);
}

function fileAccessesOf(match: Match, policy: RulePolicy): string[] {
  const covers = (tool: string) => coversTool(match, tool, policy);
  return [
    ...(covers("read") ? ["read"] : []),
    ...(covers("write") || covers("edit") ? ["write"] : []),
  ];
}

function guardedPaths(rule: Rule, policy: RulePolicy): Condition {
  const { match } = rule;
  if (match.paths.length === 0) return ALWAYS;
  const { wanted } = pathPatternsOf(match);
  const isExcused = excusedSubject(rule, policy);
  if (match.effects.length > 0)
    return all([guardedPath("subject", wanted, policy), not(isExcused)]);
  return any([
    guardedPath("argument", wanted, policy),
    all([guardedPath("operand", wanted, policy), not(isExcused)]),
  ]);
}

/** By one of the guard's own `!` patterns, or by an earlier allow that is an exception to it. */
function excusedSubject(guard: Rule, policy: RulePolicy): Condition {
  const byAllows = exceptionsTo(guard, policy).map(({ allow, patterns }) => {
    const dimensions = dimensionsOf(allow, policy);
    const tools = toolCondition(allow.match, true, policy);
    const paths = allowedSubject(patterns, pathPatternsOf(allow.match).unwanted, policy);
    return allOf({ ...dimensions, tools, paths });
  });
  const own = allowedSubject(pathPatternsOf(guard.match).unwanted, [], policy);
  return some({ name: "exception" }, any([own, ...byAllows]));
}

function allowedPaths(match: Match, policy: RulePolicy): Condition {
  if (match.paths.length === 0) return ALWAYS;
  const { wanted, unwanted } = pathPatternsOf(match);
  if (match.effects.length > 0) return allowedSubject(wanted, unwanted, policy);
  const isRedirection = isOneOf({ name: "role" }, "write");
  return any([
    allowedPath("argument", wanted, policy),
    all([coveredWildcards(wanted, policy), isRedirection]),
  ]);
}

function allowedSubject(wanted: string[], unwanted: string[], policy: RulePolicy): Condition {
  return all([
    any([allowedPath("subject", wanted, policy), coveredWildcards(wanted, policy)]),
    not(any([guardedPath("subject", unwanted, policy), reachedPath(unwanted, policy)])),
  ]);
}

/** Allowing a path or a host does not allow every command that names it. */
function allowedKinds(match: Match, policy: RulePolicy): Condition {
  if (match.effects.length > 0) return NOT_OPAQUE;
  if (impliesProgram(match))
    return some({ name: "mustNames" }, not(any(UNUSUAL_NAMES.map((p) => globTest(p, policy)))));
  if (isCommandRule(match)) return ALWAYS;
  if (match.paths.length > 0) return isOneOf({ name: "kind" }, "none");
  return match.network ? isOneOf({ name: "kind" }, "none", "fetch") : ALWAYS;
}
