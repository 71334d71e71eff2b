import { splitCommand } from "../rules/commands.js";
import { connectionFactsOf } from "../rules/connections.js";
import { newCommand } from "../shell/reader.js";
import { isObject, NONE, stringOr } from "../values.js";
import { collectArguments } from "./arguments.js";
import { targetsAmong } from "./command.js";
import { canonicalHost } from "./hosts.js";
import { followCommand, followScript } from "./walk.js";
import { addSteps, newStep, wholeOf } from "./whole.js";
import type { CommandArgument, Step, Whole } from "./whole.js";

/**
 * Splits a call into each combination of one command, one path argument and one target. A policy
 * whose `argv` rules are all for shells needs no `poolWords`.
 */
export function splitCall(
  call: unknown,
  ignoreCase: boolean,
  poolWords?: typeof poolAsExact,
): Whole {
  const whole = wholeOf(call, ignoreCase);
  const { tool, arguments: args } = whole.call;
  if (isObject(args)) collectArguments(whole, args, 0);

  for (const script of whole.scripts) {
    const { key, name, text, words } = script;
    if (name === "script" && tool !== "bash" && tool !== "pwsh") {
      const step = newStep(whole, key);
      step.texts = step.seenTexts = [text];
      poolWords?.(step, script);
      addSteps(step, whole.paths, targetsAmong(step, text, NONE));
      continue;
    }
    const subshell = { folders: whole.folders };
    const unknown = new Set<string>();
    const isPowerShell = tool === "pwsh";
    const walk = { whole, script, unknown, depth: 0, isTransparent: false, isPowerShell };
    script.programs = words
      ? followCommand(walk, { ...newCommand(subshell, []), words, text })
      : followScript(walk, text, subshell);
  }
  if (!whole.steps.some(coversArguments)) addSteps(newStep(whole), whole.paths, whole.targets);
  return whole;
}

/** A launcher's step may not count, and a redirection's has none of the call's arguments. */
function coversArguments({ isTransparent, role, whole }: Step): boolean {
  return !isTransparent && (!role || whole.paths.length + whole.targets.length === 0);
}

/** Another tool's `script` may be in any language, so its words are read as in exact mode. */
export function poolAsExact(step: Step, script: CommandArgument): void {
  step.names = step.seenNames = [];
  step.tokens = step.seenTokens = [];
  splitCommand(script.text, step.names, step.tokens);
  script.programs = `${step.names.join("|")}|`;
}

/** A connection is one step, with one target. */
export function connectionStepOf(connection: unknown): Step {
  const step = newStep(wholeOf(connection, false));
  const host = canonicalHost(stringOr(step.call["host"], ""));
  step.targets = connectionFactsOf({ ...step.call, host }).targets ?? NONE;
  return step;
}
