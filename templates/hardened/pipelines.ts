// For the patterns that reach past one command.
import type { Command, Reading } from "../effects/reading.js";
import { joinedText } from "../effects/values.js";
import { addTo, NONE } from "../values.js";
import { remembered } from "./memory.js";
import { isLedByAssignment, pooledWordsOf, writtenNamesOf } from "./names.js";
import { withLowerCase, type Step } from "./step.js";

type StagesOfPipeline = NonNullable<Command["pipeline"]>;

/** The command strings under an argument, whole. */
export function scriptsOf(step: Step, key: string): readonly string[] {
  if (step.lead) return NONE;
  return remembered(step, `scripts ${key}`, () =>
    step.hearing.reading.scripts.filter((script) => script.key === key).map(({ text }) => text),
  );
}

/** The same, and each of their pipelines: as written, and as plain words. */
export function pipelineTextsOf(step: Step, key: string): readonly string[] {
  if (step.lead) return NONE;
  return remembered(step, `pipelines ${key}`, () => {
    const commands = step.hearing.reading.commands.filter(({ script }) => script.key === key);
    const texts = scriptsOf(step, key).concat(pipelinesAmong(commands).flatMap(textsOfPipeline));
    return withLowerCase(texts, step.tool === "pwsh");
  });
}

function pipelinesAmong(commands: readonly Command[]): StagesOfPipeline[] {
  if (!commands.some(({ pipeline }) => pipeline)) return NONE;
  return [...new Set(commands.map(({ pipeline }) => pipeline))].filter(
    (each) => each !== undefined,
  );
}

function textsOfPipeline(stages: StagesOfPipeline): string[] {
  const written = stages.map(([first]) => first?.source ?? "");
  const plain = stages.map(([first]) => joinedText(first?.words ?? NONE));
  return [written.join("|"), written.join(" | "), plain.join(" | ")];
}

/** Programs in a row, as in `|curl|sh|`: each script's and each pipeline's. */
export function signaturesOf(step: Step): readonly string[] {
  const { hearing } = step;
  return (hearing.signatures ??= withLowerCase(
    signaturesIn(hearing.reading),
    step.tool === "pwsh",
  ));
}

function signaturesIn({ scripts, commands }: Reading): string[] {
  const signatures: string[] = [];
  const add = (run: readonly Command[]) => {
    if (run.length === 0) return;
    const signature = run.reduce((text, { program }) => `${text}${program}|`, "|");
    if (signature !== signatures.at(-1)) signatures.push(signature);
  };
  for (const run of scripts.length > 1 ? commandsByScript(commands) : [commands]) {
    add(run.filter(isSeenThrough));
    // A launcher such as `npx` is also a program in its own right.
    if (run.some(({ launcher }) => launcher)) add(run.filter(isOutermost));
  }
  for (const stages of pipelinesAmong(commands)) {
    add(stages.flatMap((stage) => stage.filter(isLastOfStage)));
    add(stages.flatMap((stage) => stage.slice(0, 1)));
  }
  for (const { isShell, text } of scripts) {
    if (!isShell) signatures.push(`|${pooledWordsOf(text).names.join("|")}|`);
  }
  return signatures;
}

function commandsByScript(commands: readonly Command[]): Iterable<Command[]> {
  const runs = new Map<unknown, Command[]>();
  for (const command of commands) addTo(runs, command.script, command);
  return runs.values();
}

function isSeenThrough({ launches, isOpaque }: Command): boolean {
  return !launches || isOpaque;
}

function isOutermost(command: Command): boolean {
  return !command.launcher && (command.launches === "covering" || isSeenThrough(command));
}

function isLastOfStage(_: Command, at: number, stage: readonly Command[]): boolean {
  return at === stage.length - 1;
}

/** The command words of the step's own pipeline, as allow rules see them, joined by `|`. */
export function ownPipelineOf(step: Step): readonly string[] {
  const { command } = step.part;
  const stages = command?.pipeline;
  if (!stages || step.lead) {
    const names = writtenNamesOf(step);
    return command || names.length === 0 ? names : [names.join("|")];
  }
  return remembered(step, stages, () => [stages.map(nameOfStage).join("|")]);
}

function nameOfStage(stage: readonly Command[]): string {
  const command = stage.find(({ launches }) => launches !== "transparent") ?? stage[0];
  if (!command) return "";
  return (isLedByAssignment(command) ? command.assignments[0] : command.words[0]?.text) ?? "";
}
