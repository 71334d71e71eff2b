// What the hooks answer to one call, why, and what would change that, in a few lines.
import { describeEffect } from "../../../templates/effects/describe-effect.js";
import type { Answer } from "../../../templates/hardened/decision.js";
import type { ToolUse } from "../../../templates/hosts/hook.js";
import { standingLayer } from "../../../templates/hosts/layers.js";
import { addTo } from "../../../templates/values.js";
import { onOneLine, visible } from "../../diagnostics/wording.js";
import type { StepOfCall } from "../../interpreter/hardened/step.js";
import { rulePlace } from "../explain/rule-labels.js";
import { entryOf, exceptionFor, placesForException } from "./exception.js";
import { answerOf, isStop, stepsInTheWay } from "./question.js";
import type { Layer, LayerAnswer } from "./question.js";

const ANSWERS: Record<string, string> = {
  ask: "ask. Where the host cannot, it refuses, and `policyc approve` lets the call pass once",
  passthrough: "passthrough, which leaves the call to the host's own permissions",
};
const MOST_LISTED = 3;
const LONGEST_TEXT = 300;

export interface Why {
  /** The action of the layer that the lines are about. */
  action: string;
  /** The hooks' answer, which is another where that layer only observes. */
  enforced: string;
  /** At most fifteen. */
  lines: string[];
}

export function why(layers: Layer[], use: ToolUse): Why {
  const all = layers.map((layer) => answerOf(layer, use));
  const enforced = all.filter(({ observes }) => !observes);
  // What a layer would do once it is enforced matters where no other stops the call.
  const isStopped = enforced.some(({ decision }) => isStop(decision));
  const standing = standingLayer(isStopped ? enforced : all);
  const today = standingLayer(enforced)?.decision.action ?? "passthrough";
  if (!standing)
    return { action: "passthrough", enforced: today, lines: passthroughLines(all, use) };
  const { action } = standing.decision;
  const isNamed = layers.length > 1;
  const lines = [
    standing.observes
      ? field("Answer", `${today}, since the policy only observes. Enforced, it is ${action}`)
      : answerField(action),
    ...(isNamed ? [field("Layer", standing.name)] : []),
    ...(action === "allow" ? allowLines(standing) : stopLines(standing)),
    ...(action === "allow" ? [] : exceptionLines(standing, isStopped ? enforced : all, use)),
  ];
  return { action, enforced: today, lines };
}

export const answerField = (action: string): string => field("Answer", ANSWERS[action] ?? action);

export function field(name: string, text: string): string {
  const shown =
    visible(text.slice(0, LONGEST_TEXT).replaceAll("\n", "\\n")) +
    (text.length > LONGEST_TEXT ? "…" : "");
  return `${`${name}:`.padEnd(8)}${shown}`;
}

function listed(name: string, texts: string[]): string[] {
  const distinct = [...new Set(texts)];
  const rest = distinct.length - (MOST_LISTED - 1);
  const shown = rest > 1 ? [...distinct.slice(0, -rest), `and ${rest} more`] : distinct;
  return shown.map((text) => field(name, text));
}

/** Each command, redirection or tool once, with those of its effects that are among the steps. */
function partsOf(steps: Answer<StepOfCall>[]): string[] {
  const parts = new Map<string, string[]>();
  for (const { command, effect, reading } of steps.map(({ step }) => step)) {
    const isRedirection = effect?.origin === "redirection";
    const part = command?.source ?? (isRedirection ? "a redirection" : reading.tool);
    const does = effect ? describeEffect(effect, reading.site) : "launches a command";
    addTo(parts, part, command?.isOpaque ? "unreadable" : does);
  }
  return [...parts].map(([part, effects]) => `${part} (${[...new Set(effects)].join(", ")})`);
}

function ruleOf({ loaded }: Layer, index: number | null): string {
  if (index === null) return "none";
  const pack = loaded.policy.rules[index]?.pack;
  if (pack === undefined) return rulePlace(loaded, index);
  const line = rulePlace(loaded, index).replace(/.*:/, "");
  return `line ${line} of the pack ${pack}, used at ${String(entryOf(loaded, index)?.place)}`;
}

function allowLines(answer: LayerAnswer): string[] {
  const verdicts = [answer.decision, ...answer.steps.map(({ verdict }) => verdict)];
  const labels = verdicts.map(
    ({ ruleIndex, reason }) => `${ruleOf(answer, ruleIndex)}: ${onOneLine(reason ?? "")}`,
  );
  return listed("Rule", labels);
}

function stopLines(answer: LayerAnswer): string[] {
  const { ruleIndex, reason, advice, action, step } = answer.decision;
  const isDeciding = ({ verdict }: Answer) =>
    verdict.ruleIndex === ruleIndex && verdict.action === action;
  const stopped = stepsInTheWay(answer);
  const deciding = partsOf(stopped.filter(isDeciding));
  // An exception lifts these guards too.
  const others = partsOf(stopped.filter((one) => !isDeciding(one)));
  return [
    field("Part", deciding.join("; ") || (step?.path ?? "the whole call")),
    field("Rule", ruleOf(answer, ruleIndex)),
    field("Reason", onOneLine([reason, ...(advice ? [advice] : [])].join(". "))),
    ...(others.length > 0 ? [field("Also", `other rules stop ${others.join("; ")}`)] : []),
  ];
}

function passthroughLines(all: LayerAnswer[], use: ToolUse): string[] {
  const head = answerField("passthrough");
  if (all.some(({ hasUnseenFiles }) => hasUnseenFiles))
    return [head, "It reaches more files than a hook can look at. Name a narrower folder."];
  const allowing = all.find(({ decision }) => decision.action === "allow");
  if (allowing)
    return [head, ...allowLines(allowing), "That allows it, but the config has `approve: false`."];
  // One layer must allow all of the call, so the one to look at is the one that could.
  const fitness = (one: LayerAnswer) =>
    Number(one.approves && !one.observes) + Number(placesForException(one).length > 0);
  const [nearest] = all.toSorted((a, b) => fitness(b) - fitness(a)) as [LayerAnswer];
  const parts = partsOf(stepsInTheWay(nearest));
  return [
    head,
    ...(parts.length > 0
      ? listed(
          "Part",
          parts.map((part) => `no rule allows ${part}`),
        )
      : [field("Part", "no rule matches the call")]),
    ...(nearest.approves
      ? exceptionLines(nearest, all, use)
      : ["No rule can allow it while the config has `approve: false`."]),
  ];
}

function exceptionLines(answer: LayerAnswer, all: LayerAnswer[], use: ToolUse): string[] {
  const obstacle = obstacleTo(answer, all);
  if (obstacle) return ["", visible(obstacle)];
  const exception = exceptionFor(answer, use);
  if (!exception)
    return ["", "No short rule was found that fits this call. Shorten it, or change the policy."];
  const after = standingLayer(all.map((one) => (one === answer ? exception.answer : one)));
  const result =
    after && isStop(after.decision)
      ? `${after.decision.action}, by ${ruleOf(after, after.decision.ruleIndex)} in the layer ${after.name}, which needs its own exception`
      : (after?.decision.action ?? "passthrough, which leaves the call to the host");
  const isOpen = stepsInTheWay(answer).some(({ step }) =>
    step.command?.words.some(({ kind }) => kind !== "literal"),
  );
  const aim = isStop(answer.decision) ? "To make an exception" : "To allow it";
  return [
    "",
    visible(`${aim}, put this ${exception.place.label}, and run \`${answer.compile}\`:`),
    ...exception.rules.flatMap((rule) => rule.split("\n")),
    visible(`The answer is then ${result}.`) +
      (isOpen ? " It holds whatever the call's variables and wildcards stand for." : ""),
  ];
}

/** Why no rule of the user's can help, and what would. */
function obstacleTo(answer: LayerAnswer, all: LayerAnswer[]): string | undefined {
  const foreign = [answer, ...all.filter(({ decision }) => isStop(decision))].find(
    (one) => placesForException(one).length === 0,
  );
  if (foreign) {
    const file = entryOf(foreign.loaded, foreign.decision.ruleIndex ?? 0)?.path;
    return isStop(foreign.decision)
      ? `No rule of yours can make an exception: the layer ${foreign.name} decides by itself. Ask whoever keeps ${String(file)} for one.`
      : "The config has no rule file of your own. Add one to allow this.";
  }
  if (answer.steps.some(({ step }) => step.reading.isPastLimit))
    return "No rule can allow a call that is too large to read. Split it.";
  const opaque = stepsInTheWay(answer).find(({ step }) => step.command?.isOpaque)?.step.command;
  if (!opaque) return undefined;
  const isSaid = answer.decision.reason === opaque.unreadable;
  return `No narrow rule can allow what cannot be read. ${isSaid ? "Write it as the reason says" : String(opaque.unreadable)}.`;
}
