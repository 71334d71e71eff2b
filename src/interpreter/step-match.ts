import * as shared from "../../templates/hardened/shared-facts.js";
import * as places from "../../templates/hardened/step-paths.js";
import * as views from "../../templates/hardened/step.js";
import type { Step } from "../../templates/hardened/whole.js";
import {
  clusterOf,
  forOperands,
  hasSeparator,
  isCommandKey,
  isCommandRule,
} from "../policy/hardened.js";
import { isGuard, isLiteral, startOf, withFolders } from "../policy/hardened.js";
import type { Argv, KeyedPatterns, Match, Rule, RulePolicy } from "../policy/rule-file.js";
import { readCall } from "./call.js";
import { globMatches, type GlobOptions } from "./glob.js";
import { own } from "./json.js";
import {
  hostDimensions,
  negated,
  positive,
  someMatch,
  type Dimension,
  type Matcher,
} from "./match.js";
import { meetsNetwork } from "./network.js";
import { targetsAt } from "./targets.js";

/** A step as one side sees it: guards through its spelling, allow rules as it is written. */
interface Side {
  isGuard: boolean;
  names: string[];
  tokens: string[];
  param: (key: string) => string[];
  glob: Matcher;
  value: Matcher;
  path: Matcher;
}

function sideOf(step: Step, policy: RulePolicy, isGuard: boolean, foldsCase: boolean): Side {
  const ways = foldsCase ? [false, true] : [false];
  const globWith = (options: GlobOptions): Matcher => {
    return (pattern, text) =>
      ways.some((ignoreCase) =>
        globMatches(pattern, text, {
          ...options,
          crossesLines: true,
          ignoreCase: ignoreCase || options.ignoreCase === true,
        }),
      );
  };
  const regex: Matcher = (pattern, text) =>
    ways.some((ignoreCase) => new RegExp(pattern, ignoreCase ? "iu" : "u").test(text));
  const isRegex = policy.patternMode === "regex";
  return {
    isGuard,
    names: isGuard ? step.seenNames : step.names,
    tokens: isGuard ? step.seenTokens : step.tokens,
    param: (key) => (isGuard ? views.seenParamOf : views.writtenParamOf)(step, key),
    glob: globWith({}),
    value: isRegex ? regex : globWith({}),
    path: isRegex ? regex : globWith({ isPath: true, ignoreCase: policy.caseInsensitivePaths }),
  };
}

/** The dimensions of a rule, for one step of a call in hardened mode. */
export function stepDimensions(
  rule: Rule,
  match: Match,
  step: Step,
  policy: RulePolicy,
): Dimension[] {
  const guard = sideOf(step, policy, true, step.tool === "pwsh");
  const allow = sideOf(step, policy, false, false);
  const [side, other] = isGuard(rule) ? [guard, allow] : [allow, guard];
  const context = { step, policy, side, other, allow };
  const { network } = match;
  const targets = step.targets.flatMap(({ host, port, scheme }) =>
    targetsAt(host, port < 0 ? undefined : port, scheme),
  );
  const kinds = match.paths.length > 0 ? ["none"] : network ? ["none", "fetch"] : undefined;
  return [
    ["tools", () => someMatch(match.tools, [step.tool, step.role || step.tool], allow.glob)],
    ...hostDimensions(
      match,
      readCall({ ...step.call, arguments: {} }, false),
      allow.value,
      allow.glob,
    ),
    ["absent", () => match.absent.every((key) => own(step.call["arguments"], key) === undefined)],
    ...match.params.map((param): Dimension => [
      `params.${param.key}`,
      () => paramHolds(param, context),
    ]),
    ...(match.argv ? argvDimensions(match.argv, context) : []),
    ["paths", () => match.paths.length === 0 || match.paths.some((p) => pathHolds(p, context))],
    ["network", () => !network || targets.some((target) => meetsNetwork(target, network, true))],
    ["command", () => side.isGuard || isCommandRule(match) || (kinds?.includes(step.kind) ?? true)],
  ];
}

interface Context {
  step: Step;
  policy: RulePolicy;
  side: Side;
  /** A negated pattern takes the other side's view. */
  other: Side;
  allow: Side;
}

function paramHolds(
  { key, patterns }: KeyedPatterns,
  { step, policy, side, other, allow }: Context,
): boolean {
  const mode = policy.patternMode;
  const texts = side.param(key);
  const isHidden = !side.isGuard && isCommandKey(key) && step.kind === "opaque";
  const inStep = !isHidden && texts.length > 0 && someMatch(positive(patterns), texts, side.value);
  const inWhole = (p: string) =>
    (isLiteral(p, mode) && someMatch([p], shared.scriptsOf(step, key), allow.value)) ||
    (side.isGuard &&
      hasSeparator(p, mode) &&
      someMatch([p], shared.stretchesOf(step, key), side.value));
  const isExcluded = negated(patterns).some((p) => someMatch([p], other.param(key), other.value));
  return (inStep || (isCommandKey(key) && positive(patterns).some(inWhole))) && !isExcluded;
}

function argvDimensions(argv: Argv, { step, policy, side, other }: Context): Dimension[] {
  const meets = (pattern: string, { isGuard, tokens, value }: Side) => {
    const letters = isGuard ? clusterOf(pattern, policy.patternMode) : undefined;
    const flags = views.flagsOf(step).join();
    return (
      someMatch([pattern], tokens, value) || !!letters?.every((letter) => flags.includes(letter))
    );
  };
  const isMet = (pattern: string) => meets(pattern, side);
  const noneExcluded = (patterns: string[]) => !negated(patterns).some((p) => meets(p, other));
  const inPipeline = () =>
    side.isGuard
      ? someMatch(
          argv.pipeline.map((p) => `*|${p}|*`),
          shared.signaturesOf(step),
          side.glob,
        )
      : someMatch(argv.pipeline, shared.ownPipelineOf(step), side.glob);
  const someArg = () => positive(argv.anyArg).length === 0 || positive(argv.anyArg).some(isMet);
  return [
    ["argv", () => side.names.length > 0 && (side.isGuard || step.kind !== "opaque")],
    ["argv.command", () => someMatch(argv.command, side.names, side.glob)],
    ["argv.pipeline", inPipeline],
    ["argv.args", () => positive(argv.args).every(isMet) && noneExcluded(argv.args)],
    ["argv.anyArg", () => someArg() && noneExcluded(argv.anyArg)],
  ];
}

function pathHolds(written: string, { step, policy, side }: Context): boolean {
  const mode = policy.patternMode;
  const start = startOf(written, mode);
  if (side.isGuard) {
    return withFolders(written, mode).some((pattern) =>
      startOf(pattern, mode) === "absolute"
        ? someMatch([pattern], places.seenAbsolutePathsOf(step), side.path)
        : someMatch([pattern], places.seenPathsOf(step), side.path) ||
          someMatch(forOperands(pattern, mode), places.operandsOf(step), side.path),
    );
  }
  if (start === "absolute") return someMatch([written], places.absolutePathsOf(step), side.path);
  if (start === 0) return someMatch([written], places.insidePathsOf(step), side.path);
  const climbs = (path: string) => path.split("/").filter((segment) => segment === "..").length;
  const paths = places.outsidePathsOf(step).filter((path) => climbs(path) <= start);
  return someMatch([written], paths, side.path);
}
