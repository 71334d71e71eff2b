import type { Condition } from "../../ir/condition.js";
import type { Fact } from "../../ir/fact.js";
import { all, ALWAYS, any, NEVER, not, some } from "../../ir/logic.js";
import { clusterOf, hasSeparator, isCommandKey, isLiteral } from "../../policy/hardened.js";
import { withLowerCaseName } from "../../policy/hardened.js";
import type { Argv, KeyedPatterns, RulePolicy } from "../../policy/rule-file.js";
import { globTest, splitNegated, valueTest } from "../patterns.js";
import { GUARDS_IGNORE_CASE, isOneOf, pathViews, type View } from "./views.js";

/** A negated pattern takes the other side's view. */
export interface Sides {
  own: View;
  other: View;
}

export const IS_OPAQUE = isOneOf({ name: "kind" }, "opaque");
export const NOT_OPAQUE = not(IS_OPAQUE);

function knowable({ isMay }: View): Condition {
  return isMay ? ALWAYS : NOT_OPAQUE;
}

export function paramCondition(
  { key, patterns }: KeyedPatterns,
  { own, other }: Sides,
  policy: RulePolicy,
): Condition {
  const mode = policy.patternMode;
  const test = (pattern: string) => valueTest(pattern, policy);
  const factOf = (view: View): Fact => ({ name: view.isMay ? "mayParam" : "mustParam", key });
  const { wanted, unwanted } = splitNegated(patterns, String);
  const meets = (view: View, written: string[]) => {
    const renamed = (view.isMay && isCommandKey(key) ? written : [])
      .map((pattern) => withLowerCaseName(pattern, mode))
      .filter((pattern) => !written.includes(pattern));
    return any([
      view.match(factOf(view), written, test),
      all([GUARDS_IGNORE_CASE, view.match(factOf(view), renamed, test)]),
    ]);
  };
  const inStep = wanted.length > 0 ? meets(own, wanted) : some(factOf(own), ALWAYS);
  const isExcluded = meets(other, unwanted);
  if (!isCommandKey(key)) return all([inStep, not(isExcluded)]);

  const wide = own.isMay ? wanted.filter((pattern) => hasSeparator(pattern, mode)) : [];
  const whole = wanted.filter((pattern) => isLiteral(pattern, mode));
  const holds = any([
    all([inStep, knowable(own)]),
    own.match({ name: "pipelineTexts", key }, wide, test),
    some({ name: "scripts", key }, any(whole.map(test))),
  ]);
  return all([holds, not(isExcluded)]);
}

export function argvCondition(argv: Argv, { own, other }: Sides, policy: RulePolicy): Condition {
  const names: Fact = { name: own.isMay ? "mayNames" : "mustNames" };
  const subcommands: Fact = { name: own.isMay ? "maySubcommands" : "mustSubcommands" };
  const glob = (pattern: string) => globTest(pattern, policy);
  // Guards take a program's name as they take a file's.
  const ofNames = own.isMay ? pathViews(policy).may : own;
  const args = splitNegated(argv.args, String);
  const anyArg = splitNegated(argv.anyArg, String);
  const fields: Record<keyof Argv, Condition> = {
    command:
      argv.command.length > 0 ? ofNames.match(names, argv.command, glob) : some(names, ALWAYS),
    subcommand: argv.subcommand.length > 0 ? own.match(subcommands, argv.subcommand, glob) : ALWAYS,
    pipeline: argv.pipeline.length > 0 ? pipelineCondition(argv.pipeline, ofNames, policy) : ALWAYS,
    args: all(args.wanted.map((pattern) => someToken([pattern], own, policy))),
    anyArg: anyArg.wanted.length > 0 ? someToken(anyArg.wanted, own, policy) : ALWAYS,
  };
  return all([
    ...Object.values(fields),
    not(someToken([...args.unwanted, ...anyArg.unwanted], other, policy)),
    knowable(own),
  ]);
}

/** A guard looks for the pattern between any two `|` of the whole call's signature. */
function pipelineCondition(patterns: string[], view: View, policy: RulePolicy): Condition {
  const glob = (pattern: string) => globTest(pattern, policy);
  if (!view.isMay) return view.match({ name: "ownPipeline" }, patterns, glob);
  return view.match({ name: "signatures" }, patterns, (pattern) => glob(`*|${pattern}|*`));
}

/** Each is among the tokens too, which are tried first: they are indexed, and worked out once. */
const OPTIONS: Fact = { name: "mayOptions" };

/** Guards see each option of a cluster by itself, so `-rf` is also `-r` and `-f`. */
function someToken(patterns: string[], view: View, policy: RulePolicy): Condition {
  const tokens: Fact = { name: view.isMay ? "mayTokens" : "mustTokens" };
  const clusters = patterns.map((pattern) => {
    const letters = view.isMay ? clusterOf(pattern, policy.patternMode) : undefined;
    return letters && letters.length > 1
      ? all(
          [tokens, OPTIONS].flatMap((fact) => letters.map((letter) => isOneOf(fact, `-${letter}`))),
        )
      : NEVER;
  });
  return any([view.match(tokens, patterns, (pattern) => valueTest(pattern, policy)), ...clusters]);
}

/** A guard needs one of the command's values to match. An allow rule needs all, and all known. */
export function contextCondition(
  context: KeyedPatterns,
  { isMay }: View,
  policy: RulePolicy,
): Condition {
  const { key, patterns } = context;
  const { wanted, unwanted } = splitNegated(patterns, (pattern) => globTest(pattern, policy));
  const matches = all([wanted.length > 0 ? any(wanted) : ALWAYS, not(any(unwanted))]);
  const values: Fact = { name: "contextValues", key };
  if (isMay) return some(values, matches);
  const isKnown = isOneOf({ name: "contextState", key }, "known");
  return all([isKnown, not(some(values, not(matches))), NOT_OPAQUE]);
}
