// From a lowered condition on a step to a goal, with what is true of real steps put in.
import { reachableForms } from "../../../templates/hardened/path-globs.js";
import type { Condition } from "../../ir/condition.js";
import type { Fact } from "../../ir/fact.js";
import { ALWAYS } from "../../ir/logic.js";
import { evaluate } from "../formula.js";
import { allOf, anyOf, flag, hasShape, negated, someText, UNMET, type Goal } from "./goals.js";
import { breadthGoal, pathGoal } from "./places.js";
import { SHAPE_FACTS } from "./shapes.js";
import { HAS_COMMAND, IGNORES_CASE, IS_FOREIGN, ON_WINDOWS, PLATFORM, TOOL } from "./sites.js";
import { namesGoal, paramGoal, subcommandsGoal, tokensGoal, type Setting } from "./words.js";

export function goalOf(condition: Condition, setting: Setting): Goal {
  const inner = (part: Condition) => goalOf(part, setting);
  switch (condition.kind) {
    case "all":
      return allOf(...condition.of.map(inner));
    case "any":
      return anyOf(...condition.of.map(inner));
    case "not":
      return negated(inner(condition.of));
    case "hasArgument":
      return flag("hasArgument", condition.key);
    case "pathMayMatch":
    case "pathMustMatch":
      return inner(condition.meaning);
    case "mayReach":
      return anyOf(
        ...condition.patterns
          .flatMap(reachableForms)
          .map((pattern) => breadthGoal("reaches", pattern, setting.caseInsensitivePaths)),
      );
    case "coversWildcards":
      return anyOf(
        ...condition.patterns.map((pattern) =>
          breadthGoal("covers", pattern, setting.caseInsensitivePaths),
        ),
      );
    case "some":
      return factGoal(condition.fact, condition.where, setting);
    default:
      throw new Error(`Not a test of a step: ${condition.kind}`);
  }
}

/** Every fact is named here, so that a new one does not type-check until it is handled. */
function factGoal(fact: Fact, test: Condition, setting: Setting): Goal {
  const passes = (text: string) =>
    evaluate(test, (leaf) => leaf.kind === "equals" && leaf.text === text);
  const view = fact.name.startsWith("may") ? "may" : "must";
  switch (fact.name) {
    case "command":
    case "exception":
      return goalOf(test, setting);
    case "sort":
    case "kind":
    case "effect":
    case "breadth":
    case "role":
    case "access": {
      const valueOf = SHAPE_FACTS[fact.name];
      return shapeGoal(fact.name, JSON.stringify(test), () => hasShape((s) => passes(valueOf(s))));
    }
    case "caselessPaths":
      return anyOf(
        passes("all") ? ON_WINDOWS : UNMET,
        passes("guards") ? allOf(IGNORES_CASE, negated(ON_WINDOWS)) : UNMET,
      );
    case "tool":
      return someText(TOOL, test);
    case "platform":
      return someText(PLATFORM, test);
    case "agents":
      return someText({ name: "agents", key: "", count: "any" }, test);
    case "env":
      return someText({ name: "env", key: fact.key, count: "at most one" }, test);
    case "targets":
      return someText({ name: "target", key: "", count: "at most one" }, test, MAY_HAVE_TARGET);
    case "mayNames":
    case "mustNames":
      return namesGoal(view, test, setting);
    case "maySubcommands":
    case "mustSubcommands":
      return subcommandsGoal(view, test, setting);
    case "mayTokens":
    case "mustTokens":
      return tokensGoal(view, test, setting);
    case "mayOptions":
      return tokensGoal("options", test, setting);
    case "contextValues":
      return contextGoal(fact.key, test);
    case "contextState": {
      const isKnown = flag("isContextKnown", fact.key);
      return anyOf(
        passes("known") ? allOf(isKnown, contextGoal(fact.key, ALWAYS)) : UNMET,
        passes("unknown") ? allOf(negated(isKnown), hasContext(fact.key)) : UNMET,
      );
    }
    case "signatures":
      return someText({ name: "signatures", key: "", count: "any" }, test);
    case "ownPipeline":
      return someText({ name: fact.name, key: "", count: "any" }, test, HAS_WORDS);
    case "mayParam":
    case "mustParam":
    case "scripts":
    case "pipelineTexts":
      return paramGoal(fact.name, fact.key, test, setting);
    case "mayPaths":
    case "mayAbsolutePaths":
    case "insidePaths":
    case "outsidePaths":
    case "absolutePaths":
      return pathGoal(fact.name, fact.key, test, setting.isPlain);
    case "paths":
    case "param":
    case "commandWords":
    case "tokens":
    case "pipeline":
    case "field":
    case "computed":
    case "free":
    case "host":
    case "port":
    case "scheme":
    case "addresses":
      throw new Error(`Not a fact of a step: ${fact.name}`);
  }
}

const hasContext = (name: string) => allOf(HAS_COMMAND, flag("hasContext", name));
const contextGoal = (name: string, test: Condition) =>
  someText({ name: "context", key: name, count: "any" }, test, hasContext(name));

const MAY_HAVE_TARGET = hasShape(({ origin }) => origin !== "redirection");
const HAS_WORDS = anyOf(HAS_COMMAND, IS_FOREIGN);

/** Rules test these facts in only a few ways, and each is tried on every shape. */
const SHAPE_GOALS = new Map<string, Goal>();

function shapeGoal(name: string, test: string, make: () => Goal): Goal {
  const goal = SHAPE_GOALS.get(name + test) ?? make();
  SHAPE_GOALS.set(name + test, goal);
  return goal;
}
