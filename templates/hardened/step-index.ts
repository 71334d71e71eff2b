import { findTexts, type TextIndex } from "../tables/text-index.js";
import { passes, type LeafBuilder, type Test } from "../tables/tests.js";
import { inRuleOrder, type Rule } from "../tables/rule-table.js";
import { isObject, ownValue } from "../values.js";
import { remembered, signaturesOf, someOnce, stretchesOf } from "./shared-facts.js";
import { folded, seenParamOf } from "./step.js";
import type { Step } from "./whole.js";

/** Texts that between them have every word of the step's command, and all of `params.command`. */
export function stepTextsOf(step: Step): string[] {
  const { seenTexts, command } = step;
  const isPlain = typeof (ownValue(step.call["arguments"], "command") ?? "") === "string";
  if (isPlain && command?.redirects.length === 0) return folded(step, seenTexts);
  const others = isPlain ? [] : seenParamOf(step, "command");
  return folded(step, seenTexts.concat(step.seenNames, step.seenTokens, others));
}

export function findInStepParams<T>(
  indexes: Map<string, TextIndex<T>>,
  step: Step,
  found: T[][],
): void {
  const params = step.call["arguments"];
  for (const key in isObject(params) ? params : {}) {
    const index = indexes.get(key);
    if (index) for (const text of seenParamOf(step, key)) findTexts(index, text, found);
  }
}

/** The rules that the call's whole texts lead to, which are the same for each of its steps. */
export function foundInScripts(index: TextIndex<Rule>, step: Step): Rule[] {
  return remembered(step, index, () => {
    const keys = new Set(step.whole.scripts.map(({ key }) => key));
    const texts = [...keys].flatMap((key) => stretchesOf(step, key)).concat(signaturesOf(step));
    const found: Rule[][] = [];
    for (const text of texts) findTexts(index, text, found);
    return found.length > 1 ? inRuleOrder(found) : (found[0] ?? []);
  });
}

/** As `listTest`, for a list that many steps of a call share. */
export function sharedTest(read: (step: Step, key: string) => string[]): LeafBuilder {
  const check = (step: Step, [key, test]: [string, (text: string) => boolean]) =>
    someOnce(step, read(step, key), test);
  return ([key = ""], [inner]) => [check, [key, (text: string) => passes(text, inner as Test)]];
}
