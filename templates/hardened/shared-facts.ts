// What many steps of a call have in common. It is worked out once, to keep a long call linear.
import { programOf } from "../shell/options.js";
import type { Simple } from "../shell/reader.js";
import { append, NONE } from "../values.js";
import { folded } from "./step.js";
import type { Step, Whole } from "./whole.js";

export function remembered<T>({ whole }: Step, key: unknown, find: () => T): T {
  if (whole.steps.length < 4) return find();
  const memory = (whole.memory ??= new Map());
  if (!memory.has(key)) memory.set(key, find());
  return memory.get(key) as T;
}

/** `texts.some(test)`, worked out once for all the steps that share `texts`. */
export function someOnce(step: Step, texts: string[], test: (text: string) => boolean): boolean {
  if (step.whole.steps.length < 4) return texts.some(test);
  const answers = remembered(step, test, () => new Map<string[], boolean>());
  if (!answers.has(texts)) answers.set(texts, texts.some(test));
  return answers.get(texts) === true;
}

/** The command strings under an argument, whole. */
export function scriptsOf(step: Step, key: string): string[] {
  return remembered(step, `script ${key}`, () =>
    step.whole.scripts.filter((script) => script.key === key).map(({ text }) => text),
  );
}

/** The same, and each of their pipelines: as written, and as plain words. */
export function stretchesOf(step: Step, key: string): string[] {
  const textsOf = (pipeline: Simple[]) => {
    const written = pipeline.map(({ text }) => text);
    const plain = pipeline.map(({ words }) => words.join(" "));
    return [written.join("|"), written.join(" | "), plain.join(" | ")];
  };
  return remembered(step, `stretch ${key}`, () => {
    const scripts = step.whole.scripts.filter((script) => script.key === key);
    return folded(
      step,
      scripts.flatMap(({ text, pipelines }) => [text, ...pipelines.flatMap(textsOf)]),
    );
  });
}

/** Programs in a row, as in `|curl|sh|`: a script's, and a pipeline's with and without launchers. */
export function signaturesOf(step: Step): string[] {
  return (step.whole.signatures ??= folded(step, readSignatures(step.whole)));
}

function readSignatures({ scripts }: Whole): string[] {
  let signatures: string[] = NONE;
  for (const { programs, pipelines } of scripts) {
    signatures = append(signatures, `|${programs}`);
    for (const pipeline of pipelines) {
      let launched = "|";
      let written = "|";
      for (const { programs, words } of pipeline) {
        launched += programs;
        written += `${programOf(words[0] ?? "")}|`;
      }
      // Most calls are one pipeline with no launcher, for which all three are the same.
      if (launched !== signatures[0]) signatures.push(launched);
      if (written !== launched) signatures.push(written);
    }
  }
  return signatures;
}

/** The command words of the step's own pipeline, as allow rules see them, joined by `|`. */
export function ownPipelineOf(step: Step): string[] {
  const pipeline = step.command?.pipeline;
  if (!pipeline) return step.names.length > 0 ? [step.names.join("|")] : [];
  return remembered(step, pipeline, () => {
    const names = remembered(step, ownPipelineOf, () => namesByMember(step.whole.steps));
    return [pipeline.map((member) => names.get(memberOf(member)) ?? member.words[0]).join("|")];
  });
}

/** What a launcher runs has the launcher's place in the pipeline. */
function memberOf({ previous, pipeline }: Simple): object {
  return previous ?? pipeline;
}

function namesByMember(steps: Step[]): Map<object, string | undefined> {
  const names = new Map<object, string | undefined>();
  for (const { command, isTransparent, names: own } of steps) {
    if (command && !isTransparent && !names.has(memberOf(command))) {
      names.set(memberOf(command), own[0]);
    }
  }
  return names;
}
