// What many steps of a call have in common is worked out once, to keep a long call linear.
import type { Step } from "./step.js";

/** Below this many parts or effects, working it out again is quicker than a map. */
const FEWEST_TO_REMEMBER = 16;

function hasFewSteps(step: Step): boolean {
  return step.context.reading.parts.length < FEWEST_TO_REMEMBER && hasFewEffects(step);
}

export function remembered<T>(step: Step, key: unknown, find: () => T): T {
  return hasFewSteps(step) ? find() : keptIn((step.context.memory ??= new Map()), key, find);
}

function keptIn<T>(memory: Map<unknown, unknown>, key: unknown, find: () => T): T {
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as T;
}

/** `texts.some(test)`, for a list that all the steps of a call share. */
export function someOnce(
  step: Step,
  texts: readonly string[],
  test: (text: string) => boolean,
): boolean {
  if (hasFewSteps(step)) return texts.some(test);
  const answers = remembered(step, test, () => new Map<unknown, unknown>());
  return keptIn(answers, texts, () => texts.some(test));
}

export function hasFewEffects({ part }: Step): boolean {
  return part.effects.length < FEWEST_TO_REMEMBER;
}

/** For what all the effects of one command share. */
export function rememberedForCommand<T>({ context, part }: Step, key: unknown, find: () => T): T {
  const answers = keptIn((context.memory ??= new Map()), part, () => new Map<unknown, unknown>());
  return keptIn(answers, key, find);
}

/** Puts a test of the command to a step's lead, which is the step that has the command. */
export function commandMeets(step: Step, test: (lead: Step) => boolean): boolean {
  const { lead } = step;
  if (!lead || hasFewEffects(step)) return test(lead ?? step);
  return rememberedForCommand(step, test, () => test(lead));
}
