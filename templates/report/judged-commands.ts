// Each command of a call, with its effects and their verdicts, from the module's own judge.
import { describeEffect } from "../effects/describe-effect.js";
import { readCall } from "../effects/read-call.js";
import type { CallPart, Reading } from "../effects/reading.js";
import type { ProgramTable } from "../effects/table.js";
import { judgePart, type Search, type Tally } from "../hardened/judge.js";
import type { CallContext, Step } from "../hardened/step.js";
import type { Verdict } from "../rules/api.js";
import { PASSTHROUGH } from "../rules/decisions.js";
import { addTo } from "../values.js";

/** What a hardened module judges with. */
export interface StepRules {
  readonly programs: ProgramTable;
  readonly ignoresPathCase: boolean;
  readonly firstToMatch: Search;
  readonly firstInDoubt: Search;
}

/** A command, a redirection or the tool itself. A launcher that needs no allow has no steps. */
export interface JudgedCommand {
  readonly title: string;
  readonly steps: readonly { readonly effect: string; readonly verdict: Verdict }[];
}

export function judgedCommands(call: unknown, rules: StepRules): JudgedCommand[] {
  const reading = readCall(call, rules.programs);
  const verdicts = verdictsByPart(reading, rules);
  const groups = new Map<object | string, CallPart[]>();
  for (const part of reading.parts) addTo(groups, part.command ?? titleOfPart(part, reading), part);
  return [...groups.values()].map((parts) => {
    const steps = parts
      .flatMap((part) => verdicts.get(part) ?? [])
      .map(([step, verdict]) => ({ effect: effectInWords(step), verdict }));
    const distinct = new Map(steps.map((step) => [JSON.stringify(step), step]));
    return { title: titleOfPart(parts[0] as CallPart, reading), steps: [...distinct.values()] };
  });
}

/** The judge keeps only an answer that beats the tally's. This tally has none, and so hears them all. */
function verdictsByPart(reading: Reading, rules: StepRules): Map<CallPart, [Step, Verdict][]> {
  const { ignoresPathCase, firstToMatch, firstInDoubt } = rules;
  const verdicts = new Map<CallPart, [Step, Verdict][]>();
  const context: CallContext = {
    reading,
    ignoresPathCase,
    memory: undefined,
    signatures: undefined,
  };
  const tally: Tally = {
    firstToMatch,
    firstInDoubt,
    worst: PASSTHROUGH,
    covers: undefined,
    get deciding(): undefined {
      return undefined;
    },
    set deciding(step: Step | undefined) {
      if (step) addTo(verdicts, step.part, [step, tally.worst]);
    },
  };
  for (const part of reading.parts) judgePart(part, context, tally);
  return verdicts;
}

function titleOfPart({ command, path }: CallPart, { tool }: Reading): string {
  return command?.source ?? (path?.origin === "redirection" ? "> (output)" : `${tool} (the tool)`);
}

function effectInWords({ effect, part, context }: Step): string {
  if (part.command?.isOpaque) return "opaque: it may do anything";
  return effect ? describeEffect(effect, context.reading.site) : "launch";
}
